async function count(times) {
  for (let i = 0; i < times; i++) await i;
}

count(Number(process.argv[2]));
