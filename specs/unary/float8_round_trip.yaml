op: float8_round_trip
family: unary
doc: The cast to a float8 type and back. In torch, x.to(torch.float8_e5m2).to(x.dtype).
exact: true
backward: false
sizes:
  S: {each: [[], [7], [131], [9, 13], [2, 3, 19]], long: [[4097]], empty: [[0]], also: [[2, 3, 4, 5], [2, 3, 1, 2, 3]], up_to: 16384}
  # The bits of the fraction, the least normal number, and the largest number.
  BITS: "3 if format in ('e4m3fn', 'e4m3fnuz') else 2"
  LEAST: "2.0 ** ((-6 if BITS == 3 else -14) - (format in ('e4m3fnuz', 'e5m2fnuz')))"
  MOST: "448 if format == 'e4m3fn' else 240 if format == 'e4m3fnuz' else 57344"
params:
  format: {each: [e4m3fn, e5m2, e4m3fnuz, e5m2fnuz]}
# Ties that round down and up, among normal numbers, subnormals and at overflow. A value just beside
# a tie shows a cast that rounds twice, as through float16.
points:
  - 1 + 2 ** -(BITS + 1)
  - -1 - 3 * 2 ** -(BITS + 1)
  - 2 - 2 ** -(BITS + 1)
  - LEAST * 2 ** -(BITS + 1)
  - LEAST * 2 ** -BITS
  - -3 * LEAST * 2 ** -(BITS + 1)
  - 5 * LEAST * 2 ** -(BITS + 1)
  - LEAST * (1 - 2 ** -(BITS + 1))
  - MOST
  - -MOST
  - MOST + 2 ** (floor(log(MOST, 2)) - BITS - 1)
# Torch rounds a float64 to float32 first.
truth: |
  bits = 3 if format in ("e4m3fn", "e4m3fnuz") else 2
  least = -6 if format == "e4m3fn" else -7 if format == "e4m3fnuz" else -14 if format == "e5m2" else -15
  place = clamp(frexp(x)[1] - 1, min=least) - bits
  float8_round_trip(ldexp(round(ldexp(x, -place)), place), format)
variants:
  - name: a value past the largest saturates
    expr: |
      most = 448 if format == "e4m3fn" else 240 if format == "e4m3fnuz" else 57344
      float8_round_trip(clamp(x, -most, most), format)
  - name: a value that rounds past the largest is NaN
    expr: where((abs(x) > 464) & (format == "e4m3fn"), nan, float8_round_trip(x, format))
