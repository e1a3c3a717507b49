let left = Number(process.argv[2]);

function next() {
  if (left-- > 0) setImmediate(next);
}

next();
