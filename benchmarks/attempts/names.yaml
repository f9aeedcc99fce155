# Model-labelled: for each bug, by its number, the diagnoses that describe it rightly.
# A diagnosis that is false of a file goes in its list `misleading`.
attempt_01.py:
  1: [load-keeps-blank-lines]
  2: [choose-smallest-family]
  3: [guess-returns-the-wrong-count]
  4: [if-for-while]
attempt_02.py:
  1: [load-keeps-accents]
  2: [families-keep-one-word]
  3: [tie-first-place-only]
  4: [start-wrong-least-lives]
attempt_03.py:
  1: [load-cuts-the-last-line]
  2: [pattern-first-place-only]
  3: [tie-by-dict-order]
  4: [console-ignores-the-count-answer]
attempt_04.py:
  1: [slow-with-many-words]
  2: [tie-skips-fewer]
  3: [guess-check-by-substring]
  4: [hit-costs-a-life]
attempt_05.py:
  2: [start-ignores-the-length, start-accepts-any-length]
  4: [console-hides-the-lives]
attempt_06.py:
  1: [load-splits-lines]
  2: [choose-ignores-size]
  3: [board-forgets-earlier-letters]
  4: [console-exits]
attempt_07.py:
  1: [load-keeps-spaces]
  2: [tie-prefers-more-places]
  3: [wins-with-one-candidate]
  4: [console-hides-the-word]
attempt_08.py:
  1: [load-ignores-case]
  2: [tie-goes-to-the-latest]
  3: [games-share-state]
  4: [final-word-is-no-candidate]
attempt_09.py:
  1: [load-stops-at-a-blank-line]
  2: [slow-with-many-words]
  3: [candidates-disagree-with-the-board]
  4: [console-accepts-any-length]
attempt_10.py:
  1: [load-keeps-non-words]
  2: [tie-avoids-the-miss]
  3: [start-ignores-the-lives]
  4: [guess-check-by-substring]
attempt_11.py:
  1: [load-keeps-repeats]
  2: [pattern-misses-the-last-place]
  3: [choose-ignores-size]
  4: [console-ignores-the-count-answer]
attempt_12.py:
  1: [families-only-neighbours]
  2: [tie-skips-fewer]
  3: [start-wrong-default-lives]
  4: [console-refuses-a-good-answer]
attempt_13.py:
  1: [load-drops-short-words]
  2: [tie-by-dict-order]
  3: [upper-case-not-lowered]
  4: [miss-only-on-a-blank-board, guess-returns-the-wrong-count]
attempt_14.py:
  1: [slow-with-many-families]
  3: [loses-at-the-wrong-life]
  4: [result-not-returned]
attempt_15.py:
  1: [load-repeats-before-cleaning]
  2: [families-lose-the-first-word]
  3: [tie-adds-up-the-places]
  4: [plays-on-after-the-end]
attempt_16.py:
  1: [choose-always-the-miss]
  2: [start-accepts-any-length]
  3: [guess-accepts-accents]
  4: [attribute-not-stored]
attempt_17.py:
  1: [load-keeps-non-words]
  2: [tie-avoids-the-miss]
  3: [guessed-is-incomplete]
  4: [console-asks-its-questions-once]
attempt_18.py:
  1: [slow-with-many-words]
  2: [first-place-counts-as-a-miss]
attempt_19.py:
  2: [tie-compares-from-the-right]
  4: [guess-returns-the-wrong-count]
attempt_20.py:
  1: [changes-the-callers-list]
