# Size decides first. The cases about ties are in 4-ties.yaml.

- id: choose-only-family
  title: With one family, that one is kept
  rule: return-a-pattern
  choose_family:
    letter: o
    families:
      -oo-: [cool, good]
  expect: -oo-

- id: choose-largest-first
  title: The largest family is kept when it comes first
  rule: keep-the-largest
  choose_family:
    letter: e
    families:
      "----": [cool, good]
      ---e: [hope]
  expect: "----"

- id: choose-largest-last
  title: The largest family is kept when it comes last
  rule: keep-the-largest
  choose_family:
    letter: e
    families:
      -e--: [beta]
      --e-: [flew]
      "----": [ally, cool]
  expect: "----"

- id: choose-largest-before-a-middling-one
  title: The largest family is kept when a later one also beats the first
  rule: keep-the-largest
  choose_family:
    letter: e
    families:
      ---e: [hope]
      -e--: [beta, deal, heap]
      --e-: [flew, ibex]
  expect: -e--

- id: choose-size-before-miss
  title: A larger family beats the one without the letter
  rule: keep-the-largest
  choose_family:
    letter: e
    families:
      "----": [ally]
      -e--: [beta, deal]
  expect: -e--

- id: choose-size-before-fewer
  title: A larger family beats one that shows the letter fewer times
  rule: keep-the-largest
  choose_family:
    letter: o
    families:
      -oo-: [cool, good]
      -o--: [hope]
  expect: -oo-

- id: choose-size-before-earliest
  title: A larger family beats one that shows the letter earlier
  rule: keep-the-largest
  choose_family:
    letter: e
    families:
      e---: [echo]
      --e-: [flew, ibex]
      -e--: [deal]
  expect: --e-

- id: choose-ten-against-nine
  title: Ten words are more than nine
  rule: keep-the-largest
  choose_family:
    letter: b
    families:
      "---": [cat, fat, hat, mat, oat, pat, rat, sat, vat]
      b--: [bad, bag, ban, bar, bat, bay, bed, bet, big, bit]
  expect: b--

- id: choose-size-beside-a-tie
  title: A tie among smaller families does not matter
  rule: keep-the-largest
  choose_family:
    letter: e
    families:
      "----": [ally]
      e---: [echo]
      ---e: [cake, hope]
  expect: ---e

- id: choose-size-before-second-place
  title: The family without the letter is not kept if it ties only for second place
  rule: keep-the-largest
  choose_family:
    letter: e
    families:
      "----": [ally]
      -e--: [beta, deal, heap]
      --e-: [flew]
  expect: -e--

- id: choose-drawn
  title: The largest family is kept when it leads by one word
  rule: keep-the-largest
  draw: near-ties
