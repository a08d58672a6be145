import { discount } from "./prices";

export class Till {
  private level: string;

  constructor(level: string) {
    this.level = level;
  }

  total = (cents: number): number => cents - discount(cents, this.level);
}
