// Finding a time zone by name, and naming its offset.

const UTC_ALIASES = /^(etc\/)?(utc|uct|gmt|gmt0|universal|zulu)$/i;

/** Returns the zone's id, and a function from a time to [offset in seconds, English name]. */
exports.findZone = (name) => {
  const id = name ?? binding.zoneID();
  if (UTC_ALIASES.test(id)) return { id: 'UTC', at: binding.wallClock('UTC') };
  if (name === undefined) return { id, at: binding.wallClock() };
  const [, sign, hours, minutes = '00'] = /^([-+])([01]\d|2[0-3])(?::?([0-5]\d))?$/.exec(name) ?? [];
  if (sign) return { id: `${sign}${hours}:${minutes}`, at: () => [`${sign}60` * (hours * 60 + +minutes)] };
  for (const id of [name, name.toLowerCase().replace(/(?<![a-z])[a-z]/g, (letter) => letter.toUpperCase())]) {
    const at = binding.wallClock(id);
    if (at) return { id, at };
  }
  throw new RangeError(`Invalid time zone specified: ${name}`);
};

function offsetName(offset, isLong, { prefix, minus, separator }) {
  const size = Math.abs(offset);
  const [hours, minutes, seconds] = [size / 3600, (size / 60) % 60, size % 60].map((n) =>
    `${Math.floor(n)}`.padStart(2, '0'),
  );
  const fields = [isLong ? hours : +hours];
  if (isLong || size % 3600) fields.push(minutes);
  if (size % 60) fields.push(seconds);
  return `${prefix}${offset < 0 ? minus : '+'}${fields.join(separator)}`;
}

exports.zoneName = (style, [offset, english], locale) => {
  const [short, long] = locale.zones[english]?.split('|') ?? [];
  return { short, long }[style] || offsetName(offset, style.startsWith('long'), locale.offset);
};
