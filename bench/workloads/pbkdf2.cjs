const { pbkdf2 } = require('node:crypto');

for (let job = 0; job < 8; job++) {
  pbkdf2('password', `salt ${job}`, 200_000, 64, 'sha512', (error) => {
    if (error) throw error;
  });
}
