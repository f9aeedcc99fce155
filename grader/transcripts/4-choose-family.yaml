# Size decides first.

- id: choose-only-family
  title: With one family, that one is kept
  choose_family:
    letter: o
    families:
      -oo-: [cool, good]
  expect: -oo-

- id: choose-largest-first
  title: The largest family is kept when it comes first
  choose_family:
    letter: e
    families:
      "----": [cool, good]
      ---e: [hope]
  expect: "----"

- id: choose-largest-last
  title: The largest family is kept when it comes last
  choose_family:
    letter: e
    families:
      -e--: [beta]
      --e-: [flew]
      "----": [ally, cool]
  expect: "----"

- id: choose-size-before-miss
  title: A larger family beats the one without the letter
  choose_family:
    letter: e
    families:
      "----": [ally]
      -e--: [beta, deal]
  expect: -e--

- id: choose-size-before-fewer
  title: A larger family beats one that shows the letter fewer times
  choose_family:
    letter: o
    families:
      -oo-: [cool, good]
      -o--: [hope]
  expect: -oo-

- id: choose-size-before-earliest
  title: A larger family beats one that shows the letter earlier
  choose_family:
    letter: e
    families:
      e---: [echo]
      --e-: [flew, ibex]
      -e--: [deal]
  expect: --e-

- id: choose-ten-against-nine
  title: Ten words are more than nine
  choose_family:
    letter: b
    families:
      "---": [cat, fat, hat, mat, oat, pat, rat, sat, vat]
      b--: [bad, bag, ban, bar, bat, bay, bed, bet, big, bit]
  expect: b--

# Then the family without the letter.

- id: choose-tie-miss-first
  title: A tie goes to the family without the letter, when it comes first
  choose_family:
    letter: e
    families:
      "----": [ally]
      ---e: [hope]
  expect: "----"

- id: choose-tie-miss-last
  title: A tie goes to the family without the letter, when it comes last
  choose_family:
    letter: e
    families:
      e---: [echo]
      "----": [good]
  expect: "----"

- id: choose-tie-miss-later-turn
  title: The family without the letter may show letters from earlier turns
  choose_family:
    letter: c
    families:
      coo-: [cool]
      -oo-: [good]
  expect: -oo-

- id: choose-tie-miss-too-small
  title: A smaller family takes no part in a tie
  choose_family:
    letter: e
    families:
      "----": [ally]
      --e-: [flew, ibex]
      -e--: [beta, deal]
  expect: -e--

# Then the family that shows the letter fewer times.

- id: choose-tie-fewer-first
  title: A tie goes to fewer places, when that family comes first
  choose_family:
    letter: e
    families:
      e---: [echo]
      e--e: [else]
  expect: e---

- id: choose-tie-fewer-last
  title: A tie goes to fewer places, when that family comes last
  choose_family:
    letter: o
    families:
      -oo-: [cool]
      -o--: [hope]
  expect: -o--

- id: choose-tie-fewer-before-earliest
  title: Fewer places beat an earlier place
  choose_family:
    letter: e
    families:
      ee--: [eels]
      ---e: [hope]
  expect: ---e

- id: choose-tie-fewer-and-earlier
  title: Fewer places beat more and later ones
  choose_family:
    letter: e
    families:
      -ee-: [seen]
      e---: [each]
  expect: e---

- id: choose-tie-two-against-three
  title: Two places are fewer than three
  choose_family:
    letter: a
    families:
      -a--a-: [canvas]
      -a-a-a: [banana]
  expect: -a--a-

# Then the family that shows it earliest.

- id: choose-tie-earliest-first
  title: A tie goes to the earliest place, when that family comes first
  choose_family:
    letter: e
    families:
      -e--: [deal]
      --e-: [flew]
  expect: -e--

- id: choose-tie-earliest-last
  title: A tie goes to the earliest place, when that family comes last
  choose_family:
    letter: e
    families:
      ---e: [cake]
      e---: [echo]
  expect: e---

- id: choose-tie-earliest-of-three
  title: The earliest of three tied families is kept
  choose_family:
    letter: e
    families:
      --e-: [flew]
      -e--: [heat]
      ---e: [bone]
  expect: -e--

- id: choose-tie-earliest-later-turn
  title: Only the newest letter's places count
  choose_family:
    letter: t
    families:
      -a-t: [salt]
      -at-: [path]
  expect: -at-

- id: choose-tie-first-place-decides
  title: The first place decides, wherever the second is
  choose_family:
    letter: e
    families:
      -ee-: [been]
      e--e: [else]
  expect: e--e

- id: choose-tie-first-place-not-sum
  title: Places are compared one at a time, not added up
  choose_family:
    letter: e
    families:
      -ee--: [needs]
      e---e: [eagle]
  expect: e---e

- id: choose-tie-from-the-left
  title: Places are compared from the left
  choose_family:
    letter: e
    families:
      e----e: [entire]
      ---ee-: [street]
  expect: e----e

- id: choose-tie-second-place
  title: If the first places agree, the second decides
  choose_family:
    letter: e
    families:
      e---e: [eagle]
      e-e--: [enemy]
  expect: e-e--

- id: choose-tie-second-place-first
  title: The second place decides, when that family comes first
  choose_family:
    letter: e
    families:
      e-e--: [event]
      e--e-: [eaten]
  expect: e-e--

- id: choose-tie-third-place
  title: If two places agree, the third decides
  choose_family:
    letter: a
    families:
      -a-a-a: [banana]
      -a-aa-: [bazaar]
  expect: -a-aa-

- id: choose-tie-fourth-place
  title: If three places agree, the fourth decides
  choose_family:
    letter: s
    families:
      -ss-s----s: [assistants]
      -ss-ss----: [assessment]
  expect: -ss-ss----

- id: choose-tie-long-words
  title: The third place is earlier than the eleventh
  choose_family:
    letter: y
    families:
      ----------y: [personality]
      --y--------: [crystalline]
  expect: --y--------

- id: choose-tie-long-words-third-place
  title: In long words too, the third place can decide
  choose_family:
    letter: e
    families:
      -e--e-----e: [temperature]
      -e--e---e--: [desperately]
  expect: -e--e---e--

- id: choose-tie-last-of-four
  title: Every tied family takes part, however many there are
  choose_family:
    letter: e
    families:
      ---e: [hope]
      --e-: [flew]
      -e--: [deal]
      e---: [echo]
  expect: e---

- id: choose-tie-earliest-of-the-fewest
  title: Only the families with the fewest places go on to the last step
  choose_family:
    letter: e
    families:
      ee--: [eels]
      --e-: [flew]
      -e--: [deal]
  expect: -e--

- id: choose-tie-fewer-in-long-words
  title: One late place beats two early ones in a long word
  choose_family:
    letter: e
    families:
      e--e--------: [expectations]
      -----------e: [constitutive]
  expect: -----------e

- id: choose-tie-first-place-in-long-words
  title: The first place decides, even if the second is past the tenth
  choose_family:
    letter: e
    families:
      --e--e------: [overreaction]
      -e---------e: [demonstrable]
  expect: -e---------e
