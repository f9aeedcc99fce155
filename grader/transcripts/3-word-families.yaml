# Keys and words may come back in any order.

- id: families-one-word
  title: One word makes one family
  rule: group-by-pattern
  word_families: {words: [echo], guessed: [e]}
  expect: {e---: [echo]}

- id: families-same-pattern
  title: Words with the same pattern share a family
  rule: whole-families
  word_families: {words: [cool, good], guessed: [o]}
  expect: {-oo-: [cool, good]}

- id: families-without-the-letter
  title: Words without the letter are a family too
  rule: miss-family
  word_families: {words: [ally, hope], guessed: [e]}
  expect: {"----": [ally], ---e: [hope]}

- id: families-letter-in-no-word
  title: A letter that no word has leaves one family
  rule: miss-family
  word_families: {words: [ally], guessed: [z]}
  expect: {"----": [ally]}

- id: families-by-place
  title: The same letter in another place makes another family
  rule: family-by-places
  word_families: {words: [deal, flew], guessed: [e]}
  expect: {-e--: [deal], --e-: [flew]}

- id: families-by-every-place
  title: A second place makes another family
  rule: family-by-places
  word_families: {words: [echo, else], guessed: [e]}
  expect: {e---: [echo], e--e: [else]}

- id: families-apart-in-the-list
  title: A family's words need not stand together in the list
  rule: whole-families
  word_families: {words: [beta, flew, deal, ibex], guessed: [e]}
  expect: {-e--: [beta, deal], --e-: [flew, ibex]}

- id: families-earlier-letters
  title: Letters from earlier turns stay in the pattern
  rule: whole-families
  word_families: {words: [cool, good, wood], guessed: [d, e, o]}
  expect: {-oo-: [cool], -ood: [good, wood]}

- id: families-three-places
  title: A third place makes another family
  rule: family-by-places
  word_families: {words: [banana, bazaar], guessed: [a]}
  expect: {-a-a-a: [banana], -a-aa-: [bazaar]}

- id: families-long-words
  title: Long words that differ only past the tenth place
  rule: family-by-places
  word_families: {words: [restriction, restrictive], guessed: [e]}
  expect: {-e---------: [restriction], -e--------e: [restrictive]}

- id: families-worked-example
  title: The handout's nine words, after e
  rule: whole-families
  word_families:
    words: [ally, beta, cool, deal, else, flew, good, hope, ibex]
    guessed: [e]
  expect:
    "----": [ally, cool, good]
    -e--: [beta, deal]
    --e-: [flew, ibex]
    e--e: [else]
    ---e: [hope]

- id: families-drawn-large
  title: Two families of made-up words
  rule: whole-families
  draw: large-families

- id: families-drawn-miss
  title: Made-up words with and without the letter
  rule: miss-family
  draw: misses

- id: families-drawn-places
  title: Made-up words that differ only in their places
  rule: family-by-places
  draw: places
