import { rateOf } from "./rates";

export function fee(cents: number, method: string): number {
  return (cents * rateOf(method)) / 100;
}

export function refund(cents: number): number {
  return -cents;
}
