# Ordinary games, played with nothing lent. No edge case comes up, and no tie that matters.

- id: whole-game-won
  title: A whole game that is won
  rule: whole-games
  words: [hope, loop, pool, ox, deal, banana, pools]
  length: 4
  lives: 4
  start: {pattern: "----", remaining: 4, lives: 4}
  turns:
    - {guess: o, pattern: -oo-, remaining: 2, lives: 4, status: playing}
    - {guess: j, pattern: -oo-, remaining: 2, lives: 3}
    - {guess: l, remaining: 1, lives: 3, status: playing}
    - {guess: p, lives: 3, status: won}

- id: whole-game-lost
  title: A whole game that is lost
  rule: whole-games
  words: [ally, beta, cool, deal, else, flew, good, hope, ibex, wood, fool, mood, hook, oval, cat]
  length: 4
  lives: 3
  turns:
    - {guess: e, pattern: "----", remaining: 8, lives: 2}
    - {guess: o, pattern: -oo-, remaining: 6, lives: 2}
    - {guess: c, pattern: -oo-, remaining: 5, lives: 1, status: playing}
    - {guess: d, pattern: -ood, remaining: 3, lives: 1}
    - {guess: g, pattern: -ood, remaining: 2, lives: 0, status: lost}

- id: whole-game-of-like-patterns
  title: A whole game in which two patterns show the letter equally often
  rule: whole-games
  words: [else, ease, been, deep, feel, hope, cake, bake, lake]
  length: 4
  lives: 3
  turns:
    - {guess: e, pattern: ---e, remaining: 4, lives: 3}
    - {guess: a, pattern: -a-e, remaining: 3, lives: 3}

- id: whole-game-after-another
  title: A second game has its own words
  rule: whole-games
  games:
    - {words: [bake, cake, lake], length: 4, lives: 4, turns: [{guess: a, remaining: 3}]}
    - words: [mind, wind]
      length: 4
      lives: 4
      start: {remaining: 2}
      turns: [{guess: a, remaining: 2, lives: 3}, {guess: i, pattern: -i--}]

- id: whole-game-drawn
  title: A whole game on made-up words
  rule: whole-games
  draw: ordinary-games

# A case that names no rule counts once the rest of its part is right.
- id: any-game-drawn
  title: A game with long words, many lives, repeats or a second game beside it
  draw: any-games
