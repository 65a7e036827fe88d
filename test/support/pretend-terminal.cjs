process.stdin.isTTY = true;
process.stderr.isTTY = true;
