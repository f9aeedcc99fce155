# Sessions at the console: one game after another, each played to its end.
# What `start` or a turn holds must be shown before the next line is read. A rule that covers a kind
# of failure looks at that alone. The others look at the answers, and at what their turns hold.

- id: play-a-short-game
  title: The length, the lives, y or n, the guesses, and whether to play again
  rule: console-questions
  play:
    - words: [bake, cake, lake, ox]
      length: 4
      lives: 2
      start: {pattern: "----", lives: 2}
      turns:
        - {guess: a, pattern: -a--, lives: 2}
        - {guess: j, pattern: -a--, lives: 1}
        - {guess: q}

- id: play-a-game-with-the-count
  title: The same questions, with y for the count
  rule: console-questions
  play:
    - words: [bake, cake, lake, ox]
      length: 4
      lives: 3
      count: yes
      start: {pattern: "----", lives: 3}
      turns: [{guess: j, pattern: "----", lives: 2}, {guess: q}, {guess: x}]

- id: play-a-loss
  title: A lost game ends
  rule: console-ends-when-lost
  play:
    - words: [bake, cake, lake, ox]
      length: 4
      lives: 2
      start: {pattern: "----", lives: 2}
      turns: [{guess: j}, {guess: q, status: lost}]

- id: play-a-win
  title: A won game ends
  rule: console-ends-when-won
  play:
    - words: [lime, mile, ox]
      length: 4
      lives: 2
      start: {pattern: "----", lives: 2}
      turns: [{guess: i}, {guess: e}, {guess: l}, {guess: m, status: won}]

- id: play-a-win-with-a-double-letter
  title: A game ends when it is won with a miss and a double letter
  rule: console-ends-when-won
  play:
    - words: [loop, pool, ox]
      length: 4
      lives: 3
      turns: [{guess: o}, {guess: j}, {guess: l}, {guess: p, status: won}]

- id: play-shows-the-pattern
  title: The pattern is shown before each guess
  rule: console-pattern
  play:
    - words: [ally, ibex, flew, grew]
      length: 4
      lives: 2
      start: {pattern: "----", lives: 2}
      turns:
        - {guess: e, pattern: --e-}
        - {guess: b, pattern: --e-}
        - {guess: w, pattern: --ew}
        - {guess: q}

- id: play-keeps-the-rules
  title: The console game settles a tie by the rules too
  rule: console-pattern
  play:
    - words: [ox, deal, echo, hope]
      length: 4
      lives: 2
      count: yes
      start: {pattern: "----", lives: 2}
      turns: [{guess: e, pattern: e---}, {guess: x}, {guess: q}]

- id: play-shows-the-lives
  title: The lives left are shown before each guess
  rule: console-lives
  play:
    - words: [bake, cake, lake, ox]
      length: 4
      lives: 7
      start: {pattern: "----", lives: 7}
      turns:
        - {guess: q, lives: 6}
        - {guess: a, lives: 6}
        - {guess: f, lives: 5}
        - {guess: x, lives: 4}
        - {guess: j, lives: 3}
        - {guess: v}
        - {guess: w}
        - {guess: u}

- id: play-shows-the-lives-with-the-count
  title: The lives are shown beside the count too, and a double letter costs none
  rule: console-lives
  play:
    - words: [book, cook]
      length: 4
      lives: 5
      count: yes
      start: {pattern: "----", lives: 5}
      turns:
        - {guess: o, lives: 5}
        - {guess: q, lives: 4}
        - {guess: j, lives: 3}
        - {guess: x}
        - {guess: v}
        - {guess: w}

- id: play-shows-the-letters
  title: The letters guessed are shown before each guess
  rule: console-letters
  play:
    - words: [bake, cake, lake, ox]
      length: 4
      lives: 3
      count: yes
      start: {pattern: "----", lives: 3}
      turns:
        - {guess: q, guessed: [q]}
        - {guess: j, guessed: [j, q]}
        - {guess: k, guessed: [j, k, q]}
        - {guess: x}

- id: play-shows-the-count
  title: After y, the number of words left is shown before each guess
  rule: console-count
  play:
    - words: [bear, dear, fear, gear, hear, near, pear, rear, sear, tear, wear, year, ox]
      length: 4
      lives: 3
      count: yes
      start: {pattern: "----", remaining: 12}
      turns:
        - {guess: b, remaining: 11}
        - {guess: a, remaining: 11}
        - {guess: d, remaining: 10}
        - {guess: f}

- id: play-hides-the-count
  title: After n, the number of words left is not shown
  rule: console-count
  play:
    - words: [bear, dear, fear, gear, hear, near, pear, rear, sear, tear, wear, year, ox]
      length: 4
      lives: 2
      count: yes
      start: {pattern: "----", remaining: 12}
      turns: [{guess: b, remaining: 11}, {guess: d}]
    - words: [bear, dear, fear, gear, hear, near, pear, rear, sear, tear, wear, year, ox]
      length: 4
      lives: 2
      count: no
      start: {pattern: "----", remaining: 12}
      turns: [{guess: b, remaining: 11}, {guess: d}]

- id: play-shows-the-word
  title: After a loss, the word is shown
  rule: console-word
  play:
    - words: [beta, ibex, flew, grew, hope]
      length: 4
      lives: 2
      start: {pattern: "----", lives: 2}
      turns: [{guess: a}, {guess: o, final_word: [flew, grew, ibex]}]

- id: play-again
  title: After y, a new game starts from the length, with all the words
  rule: console-again
  play:
    - words: [bake, cake, lake, eagle, maple]
      length: 4
      lives: 2
      start: {pattern: "----", lives: 2}
      turns: [{guess: j}, {guess: b}]
    - words: [bake, cake, lake, eagle, maple]
      length: 5
      lives: 3
      start: {pattern: "-----", lives: 3}
      turns: [{guess: j, pattern: "-----", lives: 2}, {guess: q}, {guess: x}]
    - words: [bake, cake, lake, eagle, maple]
      length: 4
      lives: 2
      start: {pattern: "----", lives: 2}
      turns: [{guess: j}, {guess: q}]

- id: play-again-after-a-win
  title: Another game is offered after a win too
  rule: console-again
  play:
    - words: [lime, mile, ox]
      length: 4
      lives: 6
      start: {pattern: "----", lives: 6}
      turns: [{guess: i}, {guess: e}, {guess: l}, {guess: m}]
    - words: [lime, mile, ox]
      length: 4
      lives: 6
      start: {pattern: "----", lives: 6}
      turns: [{guess: i}, {guess: e}, {guess: l}, {guess: m}]

- id: play-asks-again-for-a-number
  title: A length that is no number is asked for again
  rule: console-bad-length
  play:
    - words: [a, ox, cat, bake, cake, lake, eagle, banana, hangman, computer]
      length: 4
      lives: 2
      bad_lengths: [four]
      start: {pattern: "----", lives: 2}
      turns: [{guess: j}, {guess: q}]

- id: play-asks-again-for-a-length
  title: A length that no word has is asked for again
  rule: console-bad-length
  play:
    - words: [bake, cake, lake, ox]
      length: 4
      lives: 2
      bad_lengths: [3]
      start: {pattern: "----", lives: 2}
      turns: [{guess: j}, {guess: q}]

- id: play-keeps-asking-for-a-length
  title: The length is asked for until it is good
  rule: console-bad-length
  play:
    - words: [bake, cake, lake, ox]
      length: 4
      lives: 2
      bad_lengths: [99, 7, 0, -2, "", 2.5]
      start: {pattern: "----", lives: 2}
      turns: [{guess: j}, {guess: q}]

- id: play-asks-again-for-lives
  title: Zero lives are asked for again
  rule: console-bad-lives
  play:
    - words: [bake, cake, lake, ox]
      length: 4
      lives: 2
      bad_lives: [0]
      start: {pattern: "----", lives: 2}
      turns: [{guess: j}, {guess: q}]

- id: play-asks-again-for-a-number-of-lives
  title: Lives that are no number are asked for again
  rule: console-bad-lives
  play:
    - words: [bake, cake, lake, ox]
      length: 4
      lives: 2
      bad_lives: [many]
      start: {pattern: "----", lives: 2}
      turns: [{guess: j}, {guess: q}]

- id: play-keeps-asking-for-lives
  title: The lives are asked for until they are a whole number above 0
  rule: console-bad-lives
  play:
    - words: [bake, cake, lake, ox]
      length: 4
      lives: 2
      bad_lives: [-3, -1, "", 1.5]
      start: {pattern: "----", lives: 2}
      turns: [{guess: j}, {guess: q}]

- id: play-asks-again-for-a-letter
  title: A guess that is not one letter is asked for again, at no cost
  rule: console-bad-guess
  play:
    - words: [bake, cake, lake, ox]
      length: 4
      lives: 2
      start: {pattern: "----", lives: 2}
      turns:
        - {guess: "7", refused: true}
        - {guess: ab, refused: true}
        - {guess: "", refused: true}
        - {guess: é, refused: true}
        - {guess: j}
        - {guess: q}

- id: play-takes-upper-case
  title: A guess may be typed in upper case
  rule: console-any-answer
  play:
    - words: [bake, cake, lake, ox]
      length: 4
      lives: 2
      start: {pattern: "----", lives: 2}
      turns: [{guess: A}, {guess: J}, {guess: q}]

- id: play-takes-the-least
  title: The length and the lives may be 1
  rule: console-any-answer
  play:
    - words: [a, i, ox]
      length: 1
      lives: 1
      start: {pattern: "-", lives: 1}
      turns: [{guess: j}]

- id: play-takes-any-size
  title: The length may have two digits, and the lives have no upper limit
  rule: console-any-answer
  play:
    - words: [ox, sleeveless]
      length: 10
      lives: 30
      start: {pattern: "----------", lives: 30}
      turns: [{guess: s}, {guess: e}, {guess: v}, {guess: l}]

- id: play-takes-many-misses
  title: A game may have many misses
  rule: console-any-answer
  play:
    - words: [bake, cake, lake, ox]
      length: 4
      lives: 10
      start: {pattern: "----", lives: 10}
      turns:
        - {guess: d}
        - {guess: f}
        - {guess: g}
        - {guess: h}
        - {guess: i}
        - {guess: j}
        - {guess: m}
        - {guess: p}
        - {guess: q}
        - {guess: r}

- id: play-returns
  title: After n, the function returns
  rule: console-returns
  must_return: true
  play:
    - words: [bake, cake, lake, ox]
      length: 4
      lives: 2
      start: {pattern: "----", lives: 2}
      turns: [{guess: j}, {guess: q}]
