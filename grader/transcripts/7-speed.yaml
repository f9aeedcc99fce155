# Speed. `growth` names a built-in input, which is run in two sizes to see how the cost grows.

- id: speed-load-many-words
  title: Loading keeps up with many words
  growth: load-many-words

- id: speed-group-many-words
  title: Grouping keeps up with many words
  growth: group-many-words

- id: speed-group-long-words
  title: Grouping keeps up with long words
  growth: group-long-words

- id: speed-guess-many-words
  title: A guess keeps up with many words
  growth: guess-many-words

- id: speed-guess-many-families
  title: A guess keeps up with many families
  growth: guess-many-families

- id: speed-guess-long-words
  title: A guess keeps up with long words
  growth: guess-long-words

# Whole games on lists of real size. Their answers are recorded from the solution.

- id: large-list-loss
  title: A lost game on the large list
  wordlist: large
  length: 4
  lives: 10
  start: {remaining: 3093}
  turns:
    - {guess: e, pattern: "----", remaining: 2011, lives: 9}
    - {guess: a, pattern: "----", remaining: 1180, lives: 8}
    - {guess: o, pattern: "----", remaining: 608, lives: 7}
    - {guess: i, pattern: "----", remaining: 279, lives: 6}
    - {guess: u, pattern: -u--, remaining: 205, lives: 6}
    - {guess: s, pattern: -u--, remaining: 108, lives: 5}
    - {guess: t, pattern: -u--, remaining: 88, lives: 4}
    - {guess: r, pattern: -u--, remaining: 64, lives: 3}
    - {guess: l, pattern: -u--, remaining: 40, lives: 2}
    - {guess: n, pattern: -u--, remaining: 25, lives: 1}
    - {guess: y, pattern: -u--, remaining: 23, lives: 0, status: lost}

- id: large-list-win
  title: A won game of long words on the large list
  wordlist: large
  length: 15
  lives: 12
  start: {remaining: 1311}
  turns:
    - {guess: e, pattern: "---------------", remaining: 280, lives: 11}
    - {guess: i, pattern: ---------i-----, remaining: 21, lives: 11}
    - {guess: a, pattern: -a-------i-a---, remaining: 5, lives: 11}
    - {guess: t, pattern: -a-------i-a---, remaining: 2, lives: 10}
    - {guess: n, pattern: -a-------i-a---, remaining: 2, lives: 9}
    - {guess: o, pattern: -a--o-o--i-a---, remaining: 1, lives: 9}
    - {guess: s, pattern: -a--o-os-i-a---, remaining: 1, lives: 9}
    - {guess: r, pattern: -a-ro-os-i-a---, remaining: 1, lives: 9}
    - {guess: l, pattern: -a-ro-os-i-all-, remaining: 1, lives: 9}
    - {guess: c, pattern: -acrocos-icall-, remaining: 1, lives: 9}
    - {guess: p, pattern: -acrocos-icall-, remaining: 1, lives: 8}
    - {guess: m, pattern: macrocosmicall-, remaining: 1, lives: 8}
    - {guess: u, pattern: macrocosmicall-, remaining: 1, lives: 7}
    - {guess: d, pattern: macrocosmicall-, remaining: 1, lives: 6}
    - {guess: g, pattern: macrocosmicall-, remaining: 1, lives: 5}
    - {guess: h, pattern: macrocosmicall-, remaining: 1, lives: 4}
    - {guess: y, pattern: macrocosmically, remaining: 1, lives: 4, status: won}

- id: course-list-game
  title: A whole game on the course's list
  wordlist: course
  length: 12
  lives: 8
  start: {remaining: 1455}
  turns:
    - {guess: a, pattern: "------------", remaining: 494, lives: 7}
    - {guess: e, pattern: "------------", remaining: 87, lives: 6}
    - {guess: i, pattern: ---------i--, remaining: 10, lives: 6}
    - {guess: o, pattern: -o-------i--, remaining: 1, lives: 6}
    - {guess: t, pattern: -o--t---ti--, remaining: 1, lives: 6}
    - {guess: n, pattern: -on-t---tin-, remaining: 1, lives: 6}
    - {guess: s, pattern: -onst---tin-, remaining: 1, lives: 6}
    - {guess: r, pattern: -onstr--tin-, remaining: 1, lives: 6}
    - {guess: l, pattern: -onstr--tin-, remaining: 1, lives: 5}
    - {guess: c, pattern: constr-ctin-, remaining: 1, lives: 5}
    - {guess: d, pattern: constr-ctin-, remaining: 1, lives: 4}
    - {guess: u, pattern: constructin-, remaining: 1, lives: 4}
    - {guess: p, pattern: constructin-, remaining: 1, lives: 3}
    - {guess: m, pattern: constructin-, remaining: 1, lives: 2}
    - {guess: g, pattern: constructing, remaining: 1, lives: 2, status: won}
