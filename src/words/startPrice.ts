/** What an entry of A New Beginning costs. One that costs less than nothing pays you. */
export const startPriceWords = (price: number): string =>
  price < 0 ? `get $${-price}` : price > 0 ? `$${price}` : 'free';
