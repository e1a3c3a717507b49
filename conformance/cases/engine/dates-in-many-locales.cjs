// Each locale has its own names, order and clock.
const moment = Date.UTC(2023, 10, 7, 15, 4, 5);
for (const locale of ['pt-BR', 'en-AU', 'ru', 'ja', 'ko', 'zh-TW', 'th', 'fi', 'pl', 'hu', 'fr-CA']) {
  const format = (options) => new Date(moment).toLocaleString(locale, { timeZone: 'Europe/Berlin', ...options });
  console.log(locale, format(), '|', format({ dateStyle: 'full', timeStyle: 'full' }), '|', format({ month: 'long' }));
  console.log(format({ weekday: 'short', month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit', hour12: true }));
}
