var t={card:{percent:2}};function e(r){return t[r].percent}function o(r,n){return r*e(n)/100}function f(r){return-r}export{o as fee,f as refund};
//# sourceMappingURL=index.js.map
