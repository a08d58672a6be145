interface Rate {
  percent: number;
}

const rates: Record<string, Rate> = { card: { percent: 2 } };

export function rateOf(method: string): number {
  return rates[method].percent;
}
