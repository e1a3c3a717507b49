// A page's scripts run in a vm context whose global is the window.
const { JSDOM } = require('jsdom');

const { window } = new JSDOM(
  `<style>p { color: red }</style>
  <p id="greeting" onclick="clicks.push(id, this === greeting, typeof process)">before</p>
  <script>
    var clicks = [];
    greeting.addEventListener('click', (event) => (event.target.textContent = 'after'));
    addEventListener('ping', function () { clicks.push(this === window); });
    window.seen = [(0, eval)('typeof document'), Function('return typeof window')(), typeof require];
  </script>`,
  { runScripts: 'dangerously' },
);
const paragraph = window.document.querySelector('p');
paragraph.click();
window.dispatchEvent(new window.Event('ping'));
console.log(paragraph.textContent, window.getComputedStyle(paragraph).color);
console.log(window.seen.join(), window.clicks.join(), window.eval('this === window && top === self'));
window.close();
