// Date libraries ask for the era, to read the year of a zone's clock.
for (const era of ['narrow', 'short', 'long']) {
  const fields = { era, year: 'numeric', month: '2-digit', day: '2-digit', hour: '2-digit', hour12: false };
  const { format } = new Intl.DateTimeFormat('en-US', { ...fields, timeZone: 'UTC' });
  console.log(format(1e12), '|', format(-1e14));
}
console.log(new Intl.DateTimeFormat(['generic', 'en-US'], { timeZone: 'UTC' }).format(0));
