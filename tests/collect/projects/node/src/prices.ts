// Types vanish in compilation, so the lines below move.
interface Level {
  name: string;
  percent: number;
}

type Levels = Record<string, Level>;

const levels: Levels = { silver: { name: "silver", percent: 5 } };

export function discount(cents: number, level: string): number {
  if (level === "none") {
    return 0;
  }
  if (level === "gold") {
    return (cents * levels["Gold"].percent) / 100;
  }
  return (cents * levels[level].percent) / 100;
}
