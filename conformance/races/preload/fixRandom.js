function fixRandom(firstNumbers) {
  const { random } = Math;
  Math.random = () => firstNumbers.shift() ?? random();
}
