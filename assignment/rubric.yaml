# The rules of each part, and what each is worth. A rule earns its points if all of its cases pass.
# A case in transcripts/ says which `rule` it tests. When you change a price here, change the part's
# points in assignment.yaml to match, or the part's rules are scaled to add up to them.
#
# covers: the kind of failure that the rule is about. A console rule looks at no other.
# unaided: its cases run on the student's own code alone.   each_tie_step: one rule for each step of `ties`.

load_words:
  - {id: read-each-line, points: 1.5, title: Each line of the file gives one word, covers: end-line, hint: "Print what your function returns for a file of two lines."}
  - {id: last-line, points: 0.5, title: The last line may lack a line ending}
  - {id: strip-spaces, points: 1, title: White space around a word is stripped}
  - {id: lower-case, points: 1, title: Upper case becomes lower case}
  - {id: only-letters, points: 1, title: "A line is kept if it is all letters a-z, and left out if it has anything else"}
  - {id: no-accents, points: 0.5, title: An accented letter is not one of a-z}
  - {id: no-blank-words, points: 1, title: A blank line is not a word, covers: empty-word}
  - {id: each-word-once, points: 1, title: Each word is kept once, covers: repeated-word}
  - {id: words-of-any-length, points: 0.5, title: Words of every length are kept}

word_pattern:
  - {id: show-or-blank, points: 3, title: "A guessed letter shows, and any other is a blank", hint: Build the pattern one place at a time.}
  - {id: every-place, points: 2, title: A letter shows in every place where it stands}
  - {id: every-letter, points: 1, title: Every guessed letter shows}

word_families:
  - {id: group-by-pattern, points: 2, title: Each pattern leads to a list of its words, hint: "Print your dictionary after each word."}
  - {id: whole-families, points: 2, title: Words with the same pattern share a family}
  - {id: miss-family, points: 1, title: The words without the letter are a family too}
  - {id: family-by-places, points: 1, title: Other places make another family}

choose_family:
  - {id: return-a-pattern, points: 0.5, title: The answer is one of the patterns}
  - {id: keep-the-largest, points: 10, title: The largest family is kept, covers: size, hint: Size comes first. The other rules only settle ties.}
  - {id: tie, points: 4.5, title: A tie goes to the family, each_tie_step: true, hint: "Settle this example on paper by the handout's tie rules, then follow your code."}

game:
  - {id: start-board, points: 1, title: A new game has a blank board and no guesses, covers: start-pattern}
  - {id: start-lives, points: 1, title: A new game has the lives that it is given, covers: start-lives}
  - {id: start-candidates, points: 0.5, title: Every word of the length is a candidate, covers: start-candidates}
  - {id: default-lives, points: 0.5, title: A game has 6 lives unless it is told otherwise}
  - {id: refuse-length, points: 0.5, title: "A length is refused if no word has it, and only then"}
  - {id: refuse-lives, points: 0.5, title: A game needs at least one life}
  - {id: board-follows, points: 0.5, title: The board shows the kept family's pattern, covers: pattern}
  - {id: candidates-follow, points: 0.5, title: The candidates are the kept family, covers: candidates}
  - {id: game-keeps-the-largest, points: 7, title: A guess keeps the largest family, covers: size, hint: "Let your helpers group the candidates and choose among them."}
  - {id: game-tie, points: 4.5, title: "In a game, a tie goes to the family", each_tie_step: true}
  - {id: miss-costs-a-life, points: 0.5, title: A miss costs one life, covers: lives}
  - {id: hit-is-free, points: 0.5, title: A hit costs no life, covers: lives-after-a-hit}
  - {id: guess-returns-places, points: 0.5, title: A guess returns the number of places shown, covers: shown}
  - {id: guessed-letters, points: 0.5, title: The guessed letters are the hits and the misses, covers: guessed}
  - {id: upper-case-guess, points: 0.5, title: An upper-case guess counts as lower case}
  - {id: lose, points: 0.5, title: The game goes on until it is lost at zero lives, covers: ends-early}
  - {id: win, points: 1, title: "The game is won when the pattern has no blank, and not before", covers: ends-early}
  - {id: final-word, points: 0.5, title: The word shown at the end is one of the last candidates, covers: final_word}
  - {id: refuse-not-one, points: 0.5, title: A guess of more or less than one character is refused}
  - {id: refuse-non-letter, points: 0.5, title: "The letters a-z are accepted, and any other character is refused"}
  - {id: repeated-letter, points: 0.5, title: A repeated letter is refused}
  - {id: refuse-after-the-end, points: 0.5, title: A guess after the end is refused}
  - {id: time-out, points: 0.5, title: A time-out costs one life and changes nothing else}
  - {id: time-out-after-the-end, points: 0.5, title: A time-out after the end is refused}
  - {id: list-unchanged, points: 1, title: The caller's list is left as it was}
  - {id: separate-games, points: 1, title: Two games share nothing, covers: shared}
  - {id: whole-games, points: 14, title: "Ordinary games go right from start to end, on your own code alone", unaided: true}

play:
  - {id: console-questions, points: 1.5, title: "The console asks the handout's questions, in its order", covers: questions}
  - {id: console-ends-when-lost, points: 1, title: A lost game ends, covers: ends-when-lost}
  - {id: console-ends-when-won, points: 1, title: A won game ends, covers: ends-when-won}
  - {id: console-pattern, points: 1.5, title: The pattern is shown before each guess, covers: shows-pattern}
  - {id: console-lives, points: 1, title: The lives left are shown before each guess, covers: shows-lives}
  - {id: console-letters, points: 1, title: The letters guessed are shown before each guess, covers: shows-guessed}
  - {id: console-count, points: 1.5, title: "The number of words left is shown after y, and not after n", covers: shows-remaining}
  - {id: console-word, points: 1, title: "After a loss, the word is shown", covers: shows-final_word}
  - {id: console-again, points: 1.5, title: "After a game, y starts a new one and n stops", covers: again}
  - {id: console-bad-length, points: 1, title: The length is asked for until some word has it}
  - {id: console-bad-lives, points: 1, title: The lives are asked for until they are a whole number above 0}
  - {id: console-bad-guess, points: 0.5, title: "A guess that is not one letter is asked for again, at no cost"}
  - {id: console-repeat, points: 0.5, title: "A repeated letter is asked for again, at no cost"}
  - {id: console-any-answer, points: 0.5, title: "Any length, any number of lives and either letter case will do"}
  - {id: console-returns, points: 0.5, title: "The console ends by returning, and not by exit"}

speed:
  - {id: speed-many-words, points: 3, title: Twice the words take about twice the work}
  - {id: speed-many-families, points: 2, title: One pass groups the words for all the families}
  - {id: speed-long-words, points: 3, title: Long words take little more work than short ones}
  - {id: speed-real-size, points: 2, title: The answers are right on lists of real size}
