# Made from `ties` in assignment.yaml: designed cases for each step, in both orders.

- id: choose-tie-miss-1a
  title: A tie goes to the family without the letter
  rule: tie-miss
  choose_family: {letter: c, families: {c---: [cool], "----": [good]}}
  expect: "----"

- id: tie-goes-to-the-miss
  title: A tie goes to the family without the letter
  rule: game-tie-miss
  words: [cool, good]
  length: 4
  lives: 6
  turns: [{guess: c, pattern: "----"}]

- id: choose-tie-miss-1b
  title: A tie goes to the family without the letter
  rule: tie-miss
  choose_family: {letter: c, families: {"----": [good], c---: [cool]}}
  expect: "----"

- id: tie-goes-to-the-miss-1b
  title: A tie goes to the family without the letter
  rule: game-tie-miss
  words: [good, cool]
  length: 4
  lives: 6
  turns: [{guess: c, pattern: "----"}]

- id: choose-tie-miss-2a
  title: A tie goes to the family without the letter
  rule: tie-miss
  choose_family: {letter: e, families: {"----": [ally], ---e: [hope]}}
  expect: "----"

- id: tie-goes-to-the-miss-2a
  title: A tie goes to the family without the letter
  rule: game-tie-miss
  words: [ally, hope]
  length: 4
  lives: 6
  turns: [{guess: e, pattern: "----"}]

- id: choose-tie-miss-2b
  title: A tie goes to the family without the letter
  rule: tie-miss
  choose_family: {letter: e, families: {---e: [hope], "----": [ally]}}
  expect: "----"

- id: tie-goes-to-the-miss-2b
  title: A tie goes to the family without the letter
  rule: game-tie-miss
  words: [hope, ally]
  length: 4
  lives: 6
  turns: [{guess: e, pattern: "----"}]

- id: choose-tie-miss-3a
  title: A tie goes to the family without the letter
  rule: tie-miss
  choose_family: {letter: e, families: {e---: [echo], "----": [good]}}
  expect: "----"

- id: choose-tie-miss-3b
  title: A tie goes to the family without the letter
  rule: tie-miss
  choose_family: {letter: e, families: {"----": [good], e---: [echo]}}
  expect: "----"

- id: tie-goes-to-the-miss-3b
  title: A tie goes to the family without the letter
  rule: game-tie-miss
  words: [good, echo]
  length: 4
  lives: 6
  turns: [{guess: e, pattern: "----"}]

- id: choose-tie-miss-4a
  title: A tie goes to the family without the letter
  rule: tie-miss
  choose_family: {letter: c, families: {coo-: [cool], -oo-: [good]}}
  expect: -oo-

- id: tie-goes-to-the-miss-4a
  title: A tie goes to the family without the letter
  rule: game-tie-miss
  words: [cool, good]
  length: 4
  lives: 6
  turns: [{guess: o}, {guess: c, pattern: -oo-}]

- id: choose-tie-miss-4b
  title: A tie goes to the family without the letter
  rule: tie-miss
  choose_family: {letter: c, families: {-oo-: [good], coo-: [cool]}}
  expect: -oo-

- id: choose-tie-miss-5a
  title: A tie goes to the family without the letter
  rule: tie-miss
  choose_family: {letter: e, families: {"----": [ally, cool], --e-: [flew, ibex], e--e: [else]}}
  expect: "----"

- id: choose-tie-miss-5b
  title: A tie goes to the family without the letter
  rule: tie-miss
  choose_family: {letter: e, families: {e--e: [else], --e-: [ibex, flew], "----": [cool, ally]}}
  expect: "----"

- id: tie-goes-to-the-miss-5b
  title: A tie goes to the family without the letter
  rule: game-tie-miss
  words: [else, ibex, flew, cool, ally]
  length: 4
  lives: 6
  turns: [{guess: e, pattern: "----"}]

- id: choose-tie-fewer-1a
  title: A tie goes to the family that shows the letter fewer times
  rule: tie-fewer
  choose_family: {letter: e, families: {e---: [echo], e--e: [else]}}
  expect: e---

- id: tie-goes-to-fewer
  title: A tie goes to the family that shows the letter fewer times
  rule: game-tie-fewer
  words: [echo, else]
  length: 4
  lives: 6
  turns: [{guess: e, pattern: e---}]

- id: choose-tie-fewer-1b
  title: A tie goes to the family that shows the letter fewer times
  rule: tie-fewer
  choose_family: {letter: e, families: {e--e: [else], e---: [echo]}}
  expect: e---

- id: tie-goes-to-fewer-1b
  title: A tie goes to the family that shows the letter fewer times
  rule: game-tie-fewer
  words: [else, echo]
  length: 4
  lives: 6
  turns: [{guess: e, pattern: e---}]

- id: choose-tie-fewer-2a
  title: A tie goes to the family that shows the letter fewer times
  rule: tie-fewer
  choose_family: {letter: o, families: {-oo-: [cool], -o--: [hope]}}
  expect: -o--

- id: tie-goes-to-fewer-2a
  title: A tie goes to the family that shows the letter fewer times
  rule: game-tie-fewer
  words: [cool, hope]
  length: 4
  lives: 6
  turns: [{guess: o, pattern: -o--}]

- id: choose-tie-fewer-2b
  title: A tie goes to the family that shows the letter fewer times
  rule: tie-fewer
  choose_family: {letter: o, families: {-o--: [hope], -oo-: [cool]}}
  expect: -o--

- id: tie-goes-to-fewer-2b
  title: A tie goes to the family that shows the letter fewer times
  rule: game-tie-fewer
  words: [hope, cool]
  length: 4
  lives: 6
  turns: [{guess: o, pattern: -o--}]

- id: choose-tie-fewer-3a
  title: A tie goes to the family that shows the letter fewer times
  rule: tie-fewer
  choose_family: {letter: e, families: {ee--: [eels], ---e: [hope]}}
  expect: ---e

- id: choose-tie-fewer-3b
  title: A tie goes to the family that shows the letter fewer times
  rule: tie-fewer
  choose_family: {letter: e, families: {---e: [hope], ee--: [eels]}}
  expect: ---e

- id: tie-goes-to-fewer-3b
  title: A tie goes to the family that shows the letter fewer times
  rule: game-tie-fewer
  words: [hope, eels]
  length: 4
  lives: 6
  turns: [{guess: e, pattern: ---e}]

- id: choose-tie-fewer-4a
  title: A tie goes to the family that shows the letter fewer times
  rule: tie-fewer
  choose_family: {letter: e, families: {-ee-: [seen], e---: [each]}}
  expect: e---

- id: tie-goes-to-fewer-4a
  title: A tie goes to the family that shows the letter fewer times
  rule: game-tie-fewer
  words: [seen, each]
  length: 4
  lives: 6
  turns: [{guess: e, pattern: e---}]

- id: choose-tie-fewer-4b
  title: A tie goes to the family that shows the letter fewer times
  rule: tie-fewer
  choose_family: {letter: e, families: {e---: [each], -ee-: [seen]}}
  expect: e---

- id: choose-tie-fewer-5a
  title: A tie goes to the family that shows the letter fewer times
  rule: tie-fewer
  choose_family: {letter: a, families: {-a--a-: [canvas], -a-a-a: [banana]}}
  expect: -a--a-

- id: choose-tie-fewer-5b
  title: A tie goes to the family that shows the letter fewer times
  rule: tie-fewer
  choose_family: {letter: a, families: {-a-a-a: [banana], -a--a-: [canvas]}}
  expect: -a--a-

- id: tie-goes-to-fewer-5b
  title: A tie goes to the family that shows the letter fewer times
  rule: game-tie-fewer
  words: [banana, canvas]
  length: 6
  lives: 6
  turns: [{guess: a, pattern: -a--a-}]

- id: choose-tie-fewer-6a
  title: A tie goes to the family that shows the letter fewer times
  rule: tie-fewer
  choose_family: {letter: e, families: {e--e--------: [expectations], -----------e: [constitutive]}}
  expect: -----------e

- id: tie-goes-to-fewer-6a
  title: A tie goes to the family that shows the letter fewer times
  rule: game-tie-fewer
  words: [expectations, constitutive]
  length: 12
  lives: 6
  turns: [{guess: e, pattern: -----------e}]

- id: choose-tie-fewer-6b
  title: A tie goes to the family that shows the letter fewer times
  rule: tie-fewer
  choose_family: {letter: e, families: {-----------e: [constitutive], e--e--------: [expectations]}}
  expect: -----------e

- id: choose-tie-fewer-7a
  title: A tie goes to the family that shows the letter fewer times
  rule: tie-fewer
  choose_family: {letter: e, families: {ee--: [eels], -ee-: [been], e--e: [else], e---: [echo]}}
  expect: e---

- id: choose-tie-fewer-7b
  title: A tie goes to the family that shows the letter fewer times
  rule: tie-fewer
  choose_family: {letter: e, families: {e---: [echo], e--e: [else], -ee-: [been], ee--: [eels]}}
  expect: e---

- id: tie-goes-to-fewer-7b
  title: A tie goes to the family that shows the letter fewer times
  rule: game-tie-fewer
  words: [echo, else, been, eels]
  length: 4
  lives: 6
  turns: [{guess: e, pattern: e---}]

- id: choose-tie-fewer-8a
  title: A tie goes to the family that shows the letter fewer times
  rule: tie-fewer
  choose_family: {letter: e, families: {e---: [echo, each], e--e: [else, ease], "----": [good]}}
  expect: e---

- id: tie-goes-to-fewer-8a
  title: A tie goes to the family that shows the letter fewer times
  rule: game-tie-fewer
  words: [echo, each, else, ease, good]
  length: 4
  lives: 6
  turns: [{guess: e, pattern: e---}]

- id: choose-tie-fewer-8b
  title: A tie goes to the family that shows the letter fewer times
  rule: tie-fewer
  choose_family: {letter: e, families: {"----": [good], e--e: [ease, else], e---: [each, echo]}}
  expect: e---

- id: choose-tie-earliest-1a
  title: A tie goes to the family that shows the letter earliest
  rule: tie-earliest
  choose_family: {letter: e, families: {-e--: [deal], --e-: [flew]}}
  expect: -e--

- id: tie-goes-to-earliest
  title: A tie goes to the family that shows the letter earliest
  rule: game-tie-earliest
  words: [deal, flew]
  length: 4
  lives: 6
  turns: [{guess: e, pattern: -e--}]

- id: choose-tie-earliest-1b
  title: A tie goes to the family that shows the letter earliest
  rule: tie-earliest
  choose_family: {letter: e, families: {--e-: [flew], -e--: [deal]}}
  expect: -e--

- id: tie-goes-to-earliest-1b
  title: A tie goes to the family that shows the letter earliest
  rule: game-tie-earliest
  words: [flew, deal]
  length: 4
  lives: 6
  turns: [{guess: e, pattern: -e--}]

- id: choose-tie-earliest-2a
  title: A tie goes to the family that shows the letter earliest
  rule: tie-earliest
  choose_family: {letter: e, families: {---e: [cake], e---: [echo]}}
  expect: e---

- id: tie-goes-to-earliest-2a
  title: A tie goes to the family that shows the letter earliest
  rule: game-tie-earliest
  words: [cake, echo]
  length: 4
  lives: 6
  turns: [{guess: e, pattern: e---}]

- id: choose-tie-earliest-2b
  title: A tie goes to the family that shows the letter earliest
  rule: tie-earliest
  choose_family: {letter: e, families: {e---: [echo], ---e: [cake]}}
  expect: e---

- id: tie-goes-to-earliest-2b
  title: A tie goes to the family that shows the letter earliest
  rule: game-tie-earliest
  words: [echo, cake]
  length: 4
  lives: 6
  turns: [{guess: e, pattern: e---}]

- id: choose-tie-earliest-3a
  title: A tie goes to the family that shows the letter earliest
  rule: tie-earliest
  choose_family: {letter: e, families: {--e-: [flew], -e--: [heat], ---e: [bone]}}
  expect: -e--

- id: choose-tie-earliest-3b
  title: A tie goes to the family that shows the letter earliest
  rule: tie-earliest
  choose_family: {letter: e, families: {---e: [bone], -e--: [heat], --e-: [flew]}}
  expect: -e--

- id: tie-goes-to-earliest-3b
  title: A tie goes to the family that shows the letter earliest
  rule: game-tie-earliest
  words: [bone, heat, flew]
  length: 4
  lives: 6
  turns: [{guess: e, pattern: -e--}]

- id: choose-tie-earliest-4a
  title: A tie goes to the family that shows the letter earliest
  rule: tie-earliest
  choose_family: {letter: t, families: {-a-t: [salt], -at-: [path]}}
  expect: -at-

- id: tie-goes-to-earliest-4a
  title: A tie goes to the family that shows the letter earliest
  rule: game-tie-earliest
  words: [salt, path]
  length: 4
  lives: 6
  turns: [{guess: a}, {guess: t, pattern: -at-}]

- id: choose-tie-earliest-4b
  title: A tie goes to the family that shows the letter earliest
  rule: tie-earliest
  choose_family: {letter: t, families: {-at-: [path], -a-t: [salt]}}
  expect: -at-

- id: choose-tie-earliest-5a
  title: A tie goes to the family that shows the letter earliest
  rule: tie-earliest
  choose_family: {letter: e, families: {-ee-: [been], e--e: [else]}}
  expect: e--e

- id: choose-tie-earliest-5b
  title: A tie goes to the family that shows the letter earliest
  rule: tie-earliest
  choose_family: {letter: e, families: {e--e: [else], -ee-: [been]}}
  expect: e--e

- id: tie-goes-to-earliest-5b
  title: A tie goes to the family that shows the letter earliest
  rule: game-tie-earliest
  words: [else, been]
  length: 4
  lives: 6
  turns: [{guess: e, pattern: e--e}]

- id: choose-tie-earliest-6a
  title: A tie goes to the family that shows the letter earliest
  rule: tie-earliest
  choose_family: {letter: e, families: {-ee--: [needs], e---e: [eagle]}}
  expect: e---e

- id: tie-goes-to-earliest-6a
  title: A tie goes to the family that shows the letter earliest
  rule: game-tie-earliest
  words: [needs, eagle]
  length: 5
  lives: 6
  turns: [{guess: e, pattern: e---e}]

- id: choose-tie-earliest-6b
  title: A tie goes to the family that shows the letter earliest
  rule: tie-earliest
  choose_family: {letter: e, families: {e---e: [eagle], -ee--: [needs]}}
  expect: e---e

- id: choose-tie-earliest-7a
  title: A tie goes to the family that shows the letter earliest
  rule: tie-earliest
  choose_family: {letter: e, families: {e----e: [entire], ---ee-: [street]}}
  expect: e----e

- id: choose-tie-earliest-7b
  title: A tie goes to the family that shows the letter earliest
  rule: tie-earliest
  choose_family: {letter: e, families: {---ee-: [street], e----e: [entire]}}
  expect: e----e

- id: tie-goes-to-earliest-7b
  title: A tie goes to the family that shows the letter earliest
  rule: game-tie-earliest
  words: [street, entire]
  length: 6
  lives: 6
  turns: [{guess: e, pattern: e----e}]

- id: choose-tie-earliest-8a
  title: A tie goes to the family that shows the letter earliest
  rule: tie-earliest
  choose_family: {letter: e, families: {e---e: [eagle], e-e--: [enemy]}}
  expect: e-e--

- id: tie-goes-to-earliest-8a
  title: A tie goes to the family that shows the letter earliest
  rule: game-tie-earliest
  words: [eagle, enemy]
  length: 5
  lives: 6
  turns: [{guess: e, pattern: e-e--}]

- id: choose-tie-earliest-8b
  title: A tie goes to the family that shows the letter earliest
  rule: tie-earliest
  choose_family: {letter: e, families: {e-e--: [enemy], e---e: [eagle]}}
  expect: e-e--

- id: choose-tie-earliest-9a
  title: A tie goes to the family that shows the letter earliest
  rule: tie-earliest
  choose_family: {letter: e, families: {e-e--: [event], e--e-: [eaten]}}
  expect: e-e--

- id: choose-tie-earliest-9b
  title: A tie goes to the family that shows the letter earliest
  rule: tie-earliest
  choose_family: {letter: e, families: {e--e-: [eaten], e-e--: [event]}}
  expect: e-e--

- id: tie-goes-to-earliest-9b
  title: A tie goes to the family that shows the letter earliest
  rule: game-tie-earliest
  words: [eaten, event]
  length: 5
  lives: 6
  turns: [{guess: e, pattern: e-e--}]

- id: choose-tie-earliest-10a
  title: A tie goes to the family that shows the letter earliest
  rule: tie-earliest
  choose_family: {letter: a, families: {-a-a-a: [banana], -a-aa-: [bazaar]}}
  expect: -a-aa-

- id: tie-goes-to-earliest-10a
  title: A tie goes to the family that shows the letter earliest
  rule: game-tie-earliest
  words: [banana, bazaar]
  length: 6
  lives: 6
  turns: [{guess: a, pattern: -a-aa-}]

- id: choose-tie-earliest-10b
  title: A tie goes to the family that shows the letter earliest
  rule: tie-earliest
  choose_family: {letter: a, families: {-a-aa-: [bazaar], -a-a-a: [banana]}}
  expect: -a-aa-

- id: choose-tie-earliest-11a
  title: A tie goes to the family that shows the letter earliest
  rule: tie-earliest
  choose_family: {letter: s, families: {-ss-s----s: [assistants], -ss-ss----: [assessment]}}
  expect: -ss-ss----

- id: choose-tie-earliest-11b
  title: A tie goes to the family that shows the letter earliest
  rule: tie-earliest
  choose_family: {letter: s, families: {-ss-ss----: [assessment], -ss-s----s: [assistants]}}
  expect: -ss-ss----

- id: tie-goes-to-earliest-11b
  title: A tie goes to the family that shows the letter earliest
  rule: game-tie-earliest
  words: [assessment, assistants]
  length: 10
  lives: 6
  turns: [{guess: s, pattern: -ss-ss----}]

- id: choose-tie-earliest-12a
  title: A tie goes to the family that shows the letter earliest
  rule: tie-earliest
  choose_family: {letter: y, families: {----------y: [personality], --y--------: [crystalline]}}
  expect: --y--------

- id: tie-goes-to-earliest-12a
  title: A tie goes to the family that shows the letter earliest
  rule: game-tie-earliest
  words: [personality, crystalline]
  length: 11
  lives: 6
  turns: [{guess: y, pattern: --y--------}]

- id: choose-tie-earliest-12b
  title: A tie goes to the family that shows the letter earliest
  rule: tie-earliest
  choose_family: {letter: y, families: {--y--------: [crystalline], ----------y: [personality]}}
  expect: --y--------

- id: choose-tie-earliest-13a
  title: A tie goes to the family that shows the letter earliest
  rule: tie-earliest
  choose_family: {letter: e, families: {-e--e-----e: [temperature], -e--e---e--: [desperately]}}
  expect: -e--e---e--

- id: choose-tie-earliest-13b
  title: A tie goes to the family that shows the letter earliest
  rule: tie-earliest
  choose_family: {letter: e, families: {-e--e---e--: [desperately], -e--e-----e: [temperature]}}
  expect: -e--e---e--

- id: tie-goes-to-earliest-13b
  title: A tie goes to the family that shows the letter earliest
  rule: game-tie-earliest
  words: [desperately, temperature]
  length: 11
  lives: 6
  turns: [{guess: e, pattern: -e--e---e--}]

- id: choose-tie-earliest-14a
  title: A tie goes to the family that shows the letter earliest
  rule: tie-earliest
  choose_family: {letter: e, families: {---e: [hope], --e-: [flew], -e--: [deal], e---: [echo]}}
  expect: e---

- id: tie-goes-to-earliest-14a
  title: A tie goes to the family that shows the letter earliest
  rule: game-tie-earliest
  words: [hope, flew, deal, echo]
  length: 4
  lives: 6
  turns: [{guess: e, pattern: e---}]

- id: choose-tie-earliest-14b
  title: A tie goes to the family that shows the letter earliest
  rule: tie-earliest
  choose_family: {letter: e, families: {e---: [echo], -e--: [deal], --e-: [flew], ---e: [hope]}}
  expect: e---

- id: choose-tie-earliest-15a
  title: A tie goes to the family that shows the letter earliest
  rule: tie-earliest
  choose_family: {letter: e, families: {ee--: [eels], --e-: [flew], -e--: [deal]}}
  expect: -e--

- id: choose-tie-earliest-15b
  title: A tie goes to the family that shows the letter earliest
  rule: tie-earliest
  choose_family: {letter: e, families: {-e--: [deal], --e-: [flew], ee--: [eels]}}
  expect: -e--

- id: tie-goes-to-earliest-15b
  title: A tie goes to the family that shows the letter earliest
  rule: game-tie-earliest
  words: [deal, flew, eels]
  length: 4
  lives: 6
  turns: [{guess: e, pattern: -e--}]

- id: choose-tie-earliest-16a
  title: A tie goes to the family that shows the letter earliest
  rule: tie-earliest
  choose_family: {letter: e, families: {--e--e------: [overreaction], -e---------e: [demonstrable]}}
  expect: -e---------e

- id: tie-goes-to-earliest-16a
  title: A tie goes to the family that shows the letter earliest
  rule: game-tie-earliest
  words: [overreaction, demonstrable]
  length: 12
  lives: 6
  turns: [{guess: e, pattern: -e---------e}]

- id: choose-tie-earliest-16b
  title: A tie goes to the family that shows the letter earliest
  rule: tie-earliest
  choose_family: {letter: e, families: {-e---------e: [demonstrable], --e--e------: [overreaction]}}
  expect: -e---------e

- id: choose-tie-earliest-17a
  title: A tie goes to the family that shows the letter earliest
  rule: tie-earliest
  choose_family: {letter: e, families: {"----": [ally], --e-: [flew, ibex], -e--: [beta, deal]}}
  expect: -e--

- id: choose-tie-earliest-17b
  title: A tie goes to the family that shows the letter earliest
  rule: tie-earliest
  choose_family: {letter: e, families: {-e--: [deal, beta], --e-: [ibex, flew], "----": [ally]}}
  expect: -e--

- id: tie-goes-to-earliest-17b
  title: A tie goes to the family that shows the letter earliest
  rule: game-tie-earliest
  words: [deal, beta, ibex, flew, ally]
  length: 4
  lives: 6
  turns: [{guess: e, pattern: -e--}]

- id: choose-drawn-tie-miss
  title: Among the largest, a tie goes to the family without the letter
  rule: tie-miss
  draw: tie-miss

- id: drawn-tie-miss
  title: Among the largest, a tie goes to the family without the letter
  rule: game-tie-miss
  draw: game-tie-miss

- id: choose-drawn-tie-fewer
  title: Among the largest, a tie goes to the family that shows the letter fewer times
  rule: tie-fewer
  draw: tie-fewer

- id: drawn-tie-fewer
  title: Among the largest, a tie goes to the family that shows the letter fewer times
  rule: game-tie-fewer
  draw: game-tie-fewer

- id: choose-drawn-tie-earliest
  title: Among the largest, a tie goes to the family that shows the letter earliest
  rule: tie-earliest
  draw: tie-earliest

- id: drawn-tie-earliest
  title: Among the largest, a tie goes to the family that shows the letter earliest
  rule: game-tie-earliest
  draw: game-tie-earliest
