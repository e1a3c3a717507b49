for (const zone of ['Asia/Tokyo', 'No/Where', ':Asia/Tokyo', 'UTC']) {
  process.env.TZ = zone;
  console.log(zone, new Date(0).getHours());
}
