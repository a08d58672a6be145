const rates = defaultRates();

function defaultRates() {
  return { silver: 5 };
}

exports.open = function open() {
  return "open";
};

exports.close = function close() {
  return "closed";
};

exports.discount = function discount(cents, level) {
  /* A comment
     is no code. */
  if (level === "none") {
    return 0;
  } else if (level === "gold") {
    return cents / 20;
  }
  return (cents * rates[level]) / 100;
};
