// Validates 500 records 7 times.
const { z } = require('zod');

const User = z.object({
  id: z.number().int().nonnegative(),
  name: z.string().min(3).max(80),
  email: z.string().email(),
  age: z.number().min(18).max(74),
  role: z.enum(['admin', 'editor', 'viewer']),
  active: z.boolean(),
  tags: z.array(z.string()).max(5),
  note: z.string().optional(),
  address: z.object({ city: z.string(), zip: z.string().regex(/^\d{5}$/) }),
});

const users = require('./sample-data.cjs').users(500);
for (let round = 0; round < 7; round++) {
  for (const user of users) {
    if (User.safeParse(user).success !== user.age <= 74) throw new Error(`user ${user.id} is misjudged`);
  }
}
