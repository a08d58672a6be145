let calls = 0;

export function nextId() {
  return calls++;
}

export const twice = (number) => number * 2;

export async function later(value) {
  await new Promise((resolve) => setTimeout(resolve, 5));
  return value;
}
