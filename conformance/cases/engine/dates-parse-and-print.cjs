// Every text names its zone, so the machine's does not matter.
for (const text of ['2024-02-29', '2024-02-30', '2024-02-29T12:30Z', '2024-02-29 12:30:15.5+01:00', '2024-02-29T24:00:00Z', '+012024-02-29T00:00:00Z', '2024', '2024-13-01',
  'Thu, 29 Feb 2024 12:30:15 GMT', 'Feb 29 2024 12:30:15 GMT+0100 (Central European Standard Time)', 'February 29, 2024 1:30 PM EST', '2/29/2024 UTC', '2024/2/29 3:04 Z', '29 feb 24 GMT', 'Thursday, 29-Feb-24 12:30:15 GMT', 'soon']) {
  console.log(text, Date.parse(text));
}
const date = new Date(Date.UTC(2024, 1, 29, 12));
console.log(/^\w{3} \w{3} \d\d 2024 [\d:]{8} GMT[+-]\d{4} \((.+ Time|GMT[+-]\d\d:\d\d)\)$/.test(date), Date.parse(date.toString()) === date.getTime(), String(new Date(NaN)));
