export async function later(value) {
  await new Promise((resolve) => setTimeout(resolve, 5));
  if (value < 0) {
    throw new RangeError("below zero");
  }
  return value;
}
