# Known mistakes. `hangman record` runs each, and the grader names one when a student's wrong
# answers match. Each item of `edits` is one way to write it: text in the solution, and what
# replaces it. A mistake without a message is one that the grader recognises by itself.

# Part 1: reading the words

- id: load-takes-lines-as-they-are
  part: load_words
  message: You return the lines much as they stand, without lower-casing or choosing among them.
  hint: Strip and lower-case each line. Keep it only if it is all a-z, and is not a repeat.
  edits:
    - &lines "lines = [line.strip().lower() for line in file]": return file.readlines()
    - *lines : return file.read().splitlines()
    - *lines : return file.read().split("\n")
    - *lines : return file.read().split()
    - *lines : return [line.strip() for line in file]
    - *lines : return [line.strip() for line in file if line.strip()]

- id: load-returns-the-text
  part: load_words
  message: You return the file's text as one string.
  hint: Go through the file line by line, and collect the words in a list.
  edits:
    - *lines : return file.read()

- id: load-keeps-line-endings
  part: load_words
  message: Your words still have their line endings, so they are kept wrongly or thrown away.
  hint: A line read from a file ends in a newline character. Strip it before you test the word.
  edits:
    - line.strip().lower(): line.lower()
    - line.strip().lower(): line.lower()
      line.isascii() and line.isalpha(): line.isascii() and line.strip().isalpha()

- id: load-keeps-spaces
  part: load_words
  message: You remove the line ending, but not the spaces and tabs around a word.
  hint: Strip all white space, from both ends of the line.
  edits:
    - line.strip().lower(): line.rstrip("\n").lower()
    - line.strip().lower(): line.rstrip().lower()

- id: load-cuts-the-last-line
  part: load_words
  message: You expect every line to end in a newline, so the file's last word is damaged or lost.
  hint: The last line may have no line ending.
  edits:
    - line.strip().lower(): line[:-1].strip().lower()
    - for line in file]: for line in file.read().split("\n")[:-1]]

- id: load-skips-the-first-line
  part: load_words
  message: You skip the first line of the file.
  hint: The file has no header. Its first line is a word like any other.
  edits:
    - for line in file]: for line in file][1:]

- id: load-ignores-case
  part: load_words
  message: You do not turn upper case into lower case.
  hint: Lower-case each line first, and decide afterwards whether to keep it.
  edits:
    - line.strip().lower(): line.strip()
    - line.strip().lower(): line.strip()
      and line.isalpha()]: and line.isalpha() and line.islower()]

- id: load-keeps-non-words
  part: load_words
  message: You keep lines that hold something other than the letters a-z.
  hint: Test each character of the line, and leave the whole line out if one fails.
  edits:
    - line.isascii() and line.isalpha(): line
    - line.isascii() and line.isalpha(): "True"
    - line.isascii() and line.isalpha(): line.isascii() and line.isalnum()
    - line.isascii() and line.isalpha(): line.isalnum()
    - line.isascii() and line.isalpha(): line and line.isascii()
    - line.isascii() and line.isalpha(): '"a" <= line[:1] <= "z"'

- id: load-repairs-lines
  part: load_words
  message: You remove the unwanted characters from a line and keep the rest as a word.
  hint: Strip only the two ends. A line with anything but a-z inside is left out whole.
  edits:
    - line.strip().lower(): '"".join(filter(str.isalpha, line.lower()))'
    - line.strip().lower(): '"".join(c for c in line.lower() if "a" <= c <= "z")'
    - line.strip().lower(): '"".join(line.lower().split())'
    - encoding="utf-8") as: encoding="ascii", errors="ignore") as

- id: load-keeps-accents
  part: load_words
  message: You keep words with accented letters.
  hint: For Python, "alphabetic" includes é and ß. The game has only a-z.
  edits:
    - line.isascii() and line.isalpha(): line.isalpha()

- id: load-keeps-blank-lines
  part: load_words
  message: You keep a blank line as an empty word.
  hint: '"Every character is a letter" is also true of a line with no characters.'
  edits:
    - line.isascii() and line.isalpha(): all("a" <= letter <= "z" for letter in line)

- id: load-stops-at-a-blank-line
  part: load_words
  message: You stop reading at the first blank line.
  hint: A blank line is not the end of the file. Skip it and go on.
  edits:
    - for line in lines if: for line in lines[:[*lines, ""].index("")] if

- id: load-splits-lines
  part: load_words
  message: You split a line with a space inside into several words.
  hint: Go through the file line by line. A line such as "ice cream" is left out whole.
  edits:
    - for line in file]: for line in file.read().split()]

- id: load-keeps-repeats
  part: load_words
  message: You keep a word again each time that it stands in the file.
  hint: Remember the words that you have seen, in something that is quick to search.
  edits:
    - list(dict.fromkeys(words)): words
    - list(dict.fromkeys(words)): "[w for w, before in zip(words, ['', *words]) if w != before]"

- id: load-repeats-before-cleaning
  part: load_words
  message: You look for repeats before cleaning the lines, so "Ally" and "ally" both get in.
  hint: Compare the words after you have stripped and lower-cased them.
  edits:
    - for line in file]: for line in dict.fromkeys(file)]
      list(dict.fromkeys(words)): words
    - line.strip().lower(): line.strip()
      list(dict.fromkeys(words)): "[word.lower() for word in dict.fromkeys(words)]"

- id: load-drops-short-words
  part: load_words
  message: You leave out very short words.
  hint: Any length is allowed, even one letter.
  edits:
    - and line.isalpha()]: and line.isalpha() and len(line) > 1]
    - and line.isalpha()]: and line.isalpha() and len(line) > 2]

# Part 2: patterns

- id: pattern-first-place-only
  part: word_pattern
  message: You show a letter only in the first place where it stands.
  hint: "`find` and `index` stop at the first match. Look at every place of the word."
  edits:
    - &pattern letter if letter in guessed else BLANK for letter in word: >-
        c if c in guessed and word.index(c) == i else BLANK for i, c in enumerate(word)

- id: pattern-last-place-only
  part: word_pattern
  message: You show a letter only in the last place where it stands.
  hint: One letter can stand in several places. Look at every place of the word.
  edits:
    - *pattern : c if c in guessed and word.rindex(c) == i else BLANK for i, c in enumerate(word)

- id: pattern-two-places-only
  part: word_pattern
  message: You show a letter in two places at most.
  hint: A letter can stand in any number of places. Look at every place of the word.
  edits:
    - *pattern : c if c in guessed and word[:i].count(c) < 2 else BLANK for i, c in enumerate(word)
    - *pattern : >-
        c if c in guessed and i in (word.find(c), word.rfind(c)) else BLANK
        for i, c in enumerate(word)

- id: pattern-inverted
  part: word_pattern
  message: You hide the guessed letters and show the others.
  hint: Check which way round your condition is.
  edits:
    - if letter in guessed else: if letter not in guessed else

- id: pattern-wrong-blank
  part: word_pattern
  message: You use another character for a blank.
  hint: A blank is a hyphen.
  edits:
    - else BLANK for: else "_" for
    - else BLANK for: else "*" for
    - else BLANK for: else "_ " for

- id: pattern-with-spaces
  part: word_pattern
  message: You put spaces between the places.
  hint: A pattern has exactly one character for each letter. Add spaces only when you print it.
  edits:
    - return "".join([: return " ".join([
    - letter if letter in guessed else BLANK for: (letter if letter in guessed else BLANK) + " " for

- id: pattern-is-a-list
  part: word_pattern
  message: You return the places as a list, and not as one string.
  hint: Join the characters before you return them.
  edits:
    - return "".join([: return ([

- id: pattern-ignores-the-guesses
  part: word_pattern
  message: Your pattern is the same whichever letters have been guessed.
  hint: For each letter of the word, ask whether it is in `guessed`. A string cannot be changed in place.
  edits:
    - *pattern : BLANK for letter in word
    - *pattern : letter for letter in word

- id: pattern-is-printed
  part: word_pattern
  message: Your function gives back None. Perhaps it prints the pattern, or has no `return`.
  hint: The caller sees only what a function returns.
  edits:
    - return "".join([: print(*[

- id: pattern-drops-the-blanks
  part: word_pattern
  message: You leave out the letters that were not guessed.
  hint: Each of them still takes up a place, as a blank.
  edits:
    - else BLANK for: else "" for

- id: pattern-one-letter-only
  part: word_pattern
  message: You show only one of the guessed letters.
  hint: Every guessed letter shows. Do not start the pattern afresh for each.
  edits:
    - if letter in guessed else: if letter in sorted(guessed)[-1:] else
    - if letter in guessed else: if letter in sorted(guessed)[:1] else

- id: pattern-place-for-each-guess
  part: word_pattern
  message: You add a place for each guessed letter, so the pattern has the wrong length.
  hint: Each letter of the word gives exactly one place, however many letters were guessed.
  edits:
    - *pattern : c if c == g else BLANK for c in word for g in sorted(guessed)
    - *pattern : c if c == g else BLANK for g in sorted(guessed) for c in word

- id: pattern-stops-after-one-place
  part: word_pattern
  message: You return after the first place.
  hint: Check how far your `return` is indented.
  edits:
    - BLANK for letter in word]): BLANK for letter in word[:1]])

- id: pattern-misses-the-last-place
  part: word_pattern
  message: You never look at the last letter of the word.
  hint: Check where your loop stops.
  edits:
    - BLANK for letter in word]): BLANK for letter in word[:-1]]) + BLANK
    - BLANK for letter in word]): BLANK for letter in word[:-1]])

# Part 3: families

- id: families-keep-one-word
  part: word_families
  message: Each of your families holds only one word.
  hint: When a pattern comes up again, add the word to the list that is already there.
  edits:
    - &group families.setdefault(word_pattern(word, guessed), []).append(word): >-
        families[word_pattern(word, guessed)] = [word]
    - *group : families.setdefault(word_pattern(word, guessed), [word])
    - *group : families[word_pattern(word, guessed)] = word

- id: families-keyed-by-word
  part: word_families
  message: Your dictionary leads from each word to its pattern.
  hint: Turn it round. Each key is a pattern, and its value is the list of words with that pattern.
  edits:
    - *group : families[word] = word_pattern(word, guessed)

- id: families-lose-the-first-word
  part: word_families
  message: The first word of each family goes missing.
  hint: When you start a new family, put the word that started it inside.
  edits:
    - *group : |
        pattern = word_pattern(word, guessed)
        families[pattern] = [*families[pattern], word] if pattern in families else []

- id: families-hold-letters
  part: word_families
  message: Your families hold single letters, and not words.
  hint: On a list, `extend` and `+=` take a string apart. Add the word as one item.
  edits:
    - ).append(word): ).extend(word)

- id: families-first-word-twice
  part: word_families
  message: The first word of each family is in it twice.
  hint: Either start a family empty and add the word, or start it with the word and add nothing.
  edits:
    - guessed), []).append: guessed), [word]).append

- id: families-share-one-list
  part: word_families
  message: All your families are one and the same list.
  hint: Each pattern needs a new list of its own.
  edits:
    - "families: Families = {}": families, family = {}, []
      guessed), []).append: guessed), family).append

- id: families-without-the-miss
  part: word_families
  message: You leave out the words that do not have the letter.
  hint: They are a family too, and often the largest.
  edits:
    - "for word in words:": "for word in [word for word in words if guessed & set(word)]:"

- id: families-only-neighbours
  part: word_families
  message: You group only the words that stand next to each other in the list.
  hint: A family's words can be anywhere. Look the pattern up among all those seen so far.
  edits:
    - *group : |
        pattern = word_pattern(word, guessed)
        if pattern not in list(families)[-1:]:
            families.pop(pattern, None)
        families.setdefault(pattern, []).append(word)

- id: families-by-count
  part: word_families
  message: You group words by whether or how often they have the letter, and not by where.
  hint: Two words are in one family only if their whole patterns are equal.
  edits:
    - *group : |
        pattern = word_pattern(word, guessed)
        alike = [other for other in families if sorted(other) == sorted(pattern)]
        families.setdefault([*alike, pattern][0], []).append(word)
    - *group : |
        pattern = word_pattern(word, guessed)
        alike = [other for other in families if set(other) == set(pattern)]
        families.setdefault([*alike, pattern][0], []).append(word)

- id: families-stop-after-one-word
  part: word_families
  message: You return after the first word.
  hint: Check how far your `return` is indented.
  edits:
    - "for word in words:": "for word in words[:1]:"

- id: families-keep-empty-ones
  part: word_families
  message: You return patterns that no word has.
  hint: Start from the words, and make a family only when a word needs it.
  edits:
    - "families: Families = {}": "families = {BLANK * len(words[0]): []}"

- id: families-are-counted
  part: word_families
  message: You return how many words each family has, and not the words.
  hint: The game needs the words themselves, as its next candidates.
  edits:
    - "return families\n": "return {pattern: len(family) for pattern, family in families.items()}"

# Part 4: choosing a family. If you change the rule, only the messages marked `any_rule`, and those
# that you reword, are still given.

- id: tie-by-dict-order
  part: choose_family
  any_rule: true
  message: On a tie you keep the family that you saw first.
  hint: The order of the dictionary must not matter. Go through the handout's tie rules in turn.
  edits:
    - &choice min(families, key=rank): "min(families, key=lambda p: rank(p)[0])"

- id: tie-by-last-seen
  part: choose_family
  any_rule: true
  message: On a tie you keep the family that you saw last.
  hint: The order of the dictionary must not matter. Go through the handout's tie rules in turn.
  edits:
    - *choice : "min(reversed(families), key=lambda p: rank(p)[0])"

- id: tie-by-smallest-pattern
  part: choose_family
  message: On a tie you keep the pattern that sorts first, which is the one with its letters last.
  hint: A hyphen sorts before every letter. Compare how often and where the letter shows.
  edits:
    - *choice : "min(families, key=lambda p: (rank(p)[0], p))"

- id: tie-by-largest-pattern
  part: choose_family
  message: On a tie you go straight to the family that shows the letter earliest.
  hint: Other tie rules come before that one. Apply them in the handout's order.
  edits:
    - *choice : "max(families, key=lambda p: (len(families[p]), p))"
    - *choice : "min(families, key=lambda p: (rank(p)[0], rank(p)[2] or [99]))"

- id: tie-by-alphabetical-words
  part: choose_family
  any_rule: true
  message: On a tie you keep the family whose words come first or last in the alphabet.
  hint: Only the patterns decide a tie, never the words.
  edits:
    - *choice : "min(families, key=lambda p: (rank(p)[0], min(families[p])))"
    - *choice : "max(families, key=lambda p: (len(families[p]), max(families[p])))"

- id: tie-avoids-the-miss
  part: choose_family
  message: On a tie you prefer a family that shows the letter to the one without it.
  hint: Read the first tie rule again. Which family costs the guesser a life?
  edits:
    - *choice : "min(families, key=lambda p: (rank(p)[0], letter not in p, rank(p)))"

- id: tie-stops-after-the-miss
  part: choose_family
  message: When all the tied families show the letter, you keep whichever you saw first or last.
  hint: There are more tie rules after the first one.
  edits:
    - *choice : "min(families, key=lambda p: (rank(p)[0], letter in p))"
    - *choice : "min(reversed(families), key=lambda p: (rank(p)[0], letter in p))"

- id: tie-skips-fewer
  part: choose_family
  message: On a tie you compare where the letter shows, without first comparing how often.
  hint: The number of places comes before the places themselves.
  edits:
    - *choice : "min(families, key=lambda p: (rank(p)[0], rank(p)[2]))"
    - *choice : "max(families, key=lambda p: (len(families[p]), letter not in p, p))"
    - *choice : "min(families, key=lambda p: (rank(p)[0], p.find(letter), rank(p)))"
    - *choice : "min(families, key=lambda p: (rank(p)[0], p.find(letter)))"

- id: tie-prefers-more-places
  part: choose_family
  message: On a tie you keep the family that shows the letter more times.
  hint: Check the direction of that comparison. Which family gives less away?
  edits:
    - *choice : "min(families, key=lambda p: (rank(p)[0], letter in p, -p.count(letter), rank(p)))"
    - *choice : "min(families, key=lambda p: (rank(p)[0], -p.count(letter), rank(p)))"

- id: tie-stops-after-fewer
  part: choose_family
  message: When tied families show the letter equally often, you keep whichever you saw first or last.
  hint: One more tie rule follows, about where the letter shows.
  edits:
    - *choice : "min(families, key=lambda p: rank(p)[:2])"
    - *choice : "min(reversed(families), key=lambda p: rank(p)[:2])"

- id: tie-goes-to-the-latest
  part: choose_family
  message: When tied families show the letter equally often, you keep the one that shows it latest.
  hint: Check the direction of that comparison. As text, a hyphen sorts before every letter.
  edits:
    - *choice : "min(families, key=lambda p: (rank(p)[:2], p))"
    - *choice : "min(families, key=lambda p: (rank(p)[:2], [-i for i in reversed(rank(p)[2])]))"
    - *choice : "min(families, key=lambda p: (rank(p)[:2], -p.find(letter)))"

- id: tie-first-place-only
  part: choose_family
  message: To find the earliest, you compare only the first place that shows the letter.
  hint: If the first places agree, go on to the second, and then the third.
  edits:
    - *choice : "min(families, key=lambda p: (rank(p)[:2], p.find(letter)))"
    - *choice : "min(reversed(families), key=lambda p: (rank(p)[:2], p.find(letter)))"
    - *choice : "min(families, key=lambda p: (rank(p)[:2], p.find(letter), p))"

- id: tie-two-places-only
  part: choose_family
  message: To find the earliest, you compare only the first two places that show the letter.
  hint: A letter can show three times or more. Go on until two places differ.
  edits:
    - *choice : "min(families, key=lambda p: (rank(p)[:2], rank(p)[2][:2]))"

- id: tie-two-families-only
  part: choose_family
  message: When three or more families tie, you compare only two of them.
  hint: Collect every family of the largest size before you apply the tie rules.
  edits:
    - *choice : "min(sorted(families, key=lambda p: rank(p)[0])[:2], key=rank)"

- id: tie-compares-from-the-right
  part: choose_family
  message: To find the earliest, you compare the places from the right.
  hint: The leftmost place in which two patterns differ decides.
  edits:
    - *choice : "min(families, key=lambda p: (rank(p)[:2], rank(p)[2][::-1]))"
    - *choice : "min(families, key=lambda p: (rank(p)[:2], p.rfind(letter)))"

- id: tie-adds-up-the-places
  part: choose_family
  message: To find the earliest, you add up the places.
  hint: Compare the places one at a time, from the left.
  edits:
    - *choice : "min(families, key=lambda p: (rank(p)[:2], sum(rank(p)[2])))"
    - *choice : "min(families, key=lambda p: (rank(p)[:2], sum(rank(p)[2]), rank(p)))"

- id: tie-places-as-text
  part: choose_family
  message: You compare the places as text, so in a long word place 10 comes before place 2.
  hint: Keep the places as numbers.
  edits:
    - *choice : "min(families, key=lambda p: (rank(p)[:2], list(map(str, rank(p)[2]))))"
    - *choice : "min(families, key=lambda p: (rank(p)[:2], str(rank(p)[2])))"

- id: tie-miss-means-all-blank
  part: choose_family
  message: Once letters are on the board, a tie may not go to the family without the new letter.
  hint: After a hit, every pattern shows the earlier letters. Look for the newest letter only.
  edits:
    - *choice : >-
        min(families, key=lambda p: (rank(p)[0], set(p) != {BLANK}, letter not in p, rank(p)))

- id: choose-smallest-family
  part: choose_family
  any_rule: true
  message: You keep the smallest family.
  hint: The computer wants as many words left as possible. Check your `min`, `max` or sign.
  edits:
    - *choice : "min(families, key=lambda p: (len(families[p]), rank(p)))"
    - *choice : "min(families, key=lambda p: len(families[p]))"
    - *choice : max(families, key=rank)

- id: choose-always-the-miss
  part: choose_family
  message: You keep the family without the letter even when another is larger.
  hint: Size comes first. The other rules only settle ties.
  edits:
    - *choice : "min(families, key=lambda p: (letter in p, rank(p)))"

- id: choose-miss-on-any-tie
  part: choose_family
  message: On a tie you keep the family without the letter, even if it is not among the tied ones.
  hint: First set aside every family that is smaller than the largest.
  edits:
    - *choice : >-
        min(families, key=lambda p: (letter in p and [rank(q)[0] for q in families].count(
        min(map(rank, families))[0]) > 1, rank(p)))

- id: choose-ignores-size
  part: choose_family
  message: The number of words in a family does not come first in your choice.
  hint: Size comes first. Check that you measure the list of words, and not the pattern.
  edits:
    - *choice : "min(families, key=lambda p: rank(p)[1:])"
    - *choice : "min(families, key=lambda p: (p.count(letter), rank(p)))"
    - *choice : max(families, key=len)
    - *choice : max(families)
    - *choice : max(families, key=families.get)

- id: choose-returns-the-words
  part: choose_family
  any_rule: true
  message: You return the family's words, and not its pattern.
  hint: Return the key of the dictionary. The caller can look up the words.
  edits:
    - *choice : families[min(families, key=rank)]
    - *choice : max(families.values(), key=len)

- id: choose-returns-no-pattern
  part: choose_family
  any_rule: true
  message: You return a size, or a pattern together with its words.
  hint: Return the pattern alone, which is a key of the dictionary.
  edits:
    - *choice : max(map(len, families.values()))
    - *choice : "max(families.items(), key=lambda item: len(item[1]))"
    - *choice : "min(families.items(), key=lambda item: rank(item[0]))"

- id: depends-on-chance
  part: choose_family
  edits:
    - *choice : "min(set(families), key=lambda p: rank(p)[0])"
    - *choice : "min(families, key=lambda p: (rank(p)[0], __import__('random').random()))"

# Part 5: the game

- id: start-ignores-the-length
  part: game
  message: Your first candidates include words of other lengths.
  hint: Keep the words of exactly that length.
  edits:
    - if len(word) == length]: if len(word) >= length]
    - if len(word) == length]: if len(word) <= length]
    - if len(word) == length]: "]"

- id: start-accepts-any-length
  part: game
  message: You start a game even when no word has that length.
  hint: Pick out the candidates first, then see whether there are any.
  edits:
    - "if not self.candidates:": "if False:"
    - "if not self.candidates:": "if not words or length < 1:"

- id: start-wrong-least-lives
  part: game
  message: Your check on the number of lives draws the line in the wrong place, or is missing.
  hint: One life is allowed. Zero or fewer is refused.
  edits:
    - "if lives < 1:": "if lives < 0:"
    - "if lives < 1:": "if lives <= 1:"
    - "if lives < 1:": "if lives == 0:"

- id: start-wrong-default-lives
  part: game
  message: When no number of lives is given, your game does not start with six.
  hint: Keep the default value from the starter.
  edits:
    - "lives: int = 6": "lives: int = 8"
    - "lives: int = 6": "lives: int = 10"
    - "lives: int = 6": "lives: int = 7"
    - "lives: int = 6": "lives: int = 5"
    - "lives: int = 6": "lives: int"

- id: start-ignores-the-lives
  part: game
  message: Your game always starts with six lives, whatever it is given.
  hint: Use the `lives` argument.
  edits:
    - self.lives = lives: self.lives = 6

- id: changes-the-callers-list
  part: game
  message: You change the list of words that the caller gave you.
  hint: Assigning a list does not copy it. Build a new list of candidates.
  edits:
    - &narrow self.candidates = families[self.pattern]: self.candidates[:] = families[self.pattern]
      &select self.candidates = [word for word in words if len(word) == length]: |
        words[:] = [word for word in words if len(word) == length]
        self.candidates = words
    - *select : |
        words.sort()
        self.candidates = [word for word in words if len(word) == length]
    - *select : |
        words[:] = [word for word in words if len(word) == length]
        self.candidates = list(words)
    - *narrow : self.candidates[:] = families[self.pattern]
      *select : |
        self.candidates = [word for word in words if len(word) == length]
        if self.candidates == words:
            self.candidates = words
    - *select : |
        words[:] = [word for word in words if len(word) == length]
        self.candidates = words

- id: games-share-state
  part: game
  message: Your games share their guessed letters, so a new game remembers the last.
  hint: A class attribute, a global or a default argument is made only once. Make each game its own.
  edits:
    - "guessed: set[str]  #": "guessed = set()  #"
      self.guessed = set(): pass
    - "guessed: set[str]  #": "guessed = set()  #"
      self.guessed = set(): self.guessed.clear()

- id: state-kept-between-calls
  part: game
  edits:
    - BLANK = "-": |
        BLANK = "-"
        SEEN = {}
      families = word_families(self.candidates, self.guessed): |
        key = (self.pattern, letter, len(self.candidates), self.lives)
        families = SEEN.setdefault(key, word_families(self.candidates, self.guessed))

- id: picks-a-word-at-once
  part: game
  message: You pick one word at the start, as in ordinary hangman.
  hint: Every word of the length stays a candidate until a guess rules it out.
  edits:
    - if len(word) == length]: if len(word) == length][:1]

- id: hit-costs-a-life
  part: game
  message: Every guess costs a life, even a hit.
  hint: Take a life only when the kept pattern does not show the new letter.
  edits:
    - &miss "if letter not in self.pattern:": "if True:"

- id: miss-is-free
  part: game
  message: A miss does not always cost a life.
  hint: A guess is a miss when the kept pattern lacks the letter, whatever the other words had.
  edits:
    - *miss : "if False:"
    - *miss : "if not any(letter in pattern for pattern in families):"

- id: miss-only-on-a-blank-board
  part: game
  message: Once a letter is on the board, a miss no longer costs a life.
  hint: Look for the newest letter in the kept pattern, not for any letter.
  edits:
    - *miss : "if set(self.pattern) == {BLANK}:"

- id: miss-forgets-the-clock
  part: game
  message: A guess gives back the lives that were lost to the clock.
  hint: Not every lost life is a wrong letter, so the lives cannot be worked out from the letters.
  edits:
    - self.lives = lives: self.lives = self.start = lives
      return self.pattern.count(letter): |
        self.lives = self.start - len(self.guessed - set(self.pattern))
        return self.pattern.count(letter)

- id: guess-returns-the-wrong-count
  part: game
  message: guess does not return the number of places that show the new letter.
  hint: Count that one letter in the kept pattern. A miss gives 0.
  edits:
    - &count return self.pattern.count(letter): return letter in self.pattern
    - *count : return int(letter in self.pattern)
    - *count : return len(self.pattern) - self.pattern.count(BLANK)
    - *count : return None
    - *count : return self.pattern
    - *count : return len(self.candidates)

- id: candidates-disagree-with-the-board
  part: game
  message: Your candidates include words that no longer fit what has been shown.
  hint: After every guess, hit or miss, the kept family becomes the candidates.
  edits:
    - *narrow : pass
    - *narrow : self.candidates = families[self.pattern] if letter in self.pattern else self.candidates
    - *narrow : self.candidates = self.candidates if letter in self.pattern else families[self.pattern]
    - *narrow : >-
        self.candidates = [w for w in self.candidates if (letter in w) == (letter in self.pattern)]

- id: board-forgets-earlier-letters
  part: game
  message: Your board shows only the newest letter, and forgets the earlier hits.
  hint: Group the words by all the letters guessed so far.
  edits:
    - word_families(self.candidates, self.guessed): word_families(self.candidates, {letter})

- id: letter-added-too-late
  part: game
  message: You group the words before the new letter is among the guessed ones.
  hint: Add the letter first, and make the families afterwards.
  edits:
    - word_families(self.candidates, self.guessed): >-
        word_families(self.candidates, self.guessed - {letter})

- id: guessed-is-incomplete
  part: game
  message: Your guessed letters lack the hits or the misses.
  hint: Every accepted guess goes in.
  edits:
    - *count : |
        self.guessed &= set(self.pattern)
        return self.pattern.count(letter)
    - word_families(self.candidates, self.guessed): >-
        word_families(self.candidates, self.guessed | set(self.pattern))
      *count : |
        self.guessed -= set(self.pattern)
        return self.pattern.count(letter)

- id: upper-case-not-lowered
  part: game
  message: You do not treat an upper-case guess as the same letter in lower case.
  hint: Lower-case the guess before you do anything else with it.
  edits:
    - letter = letter.lower(): pass
    - &letter (len(letter) == 1 and letter.isascii() and letter.isalpha()): >-
        (len(letter) == 1 and "a" <= letter <= "z")
    - letter = letter.lower(): typed, letter = letter, letter.lower()
      &repeat "if letter in self.guessed:": "if typed in self.guessed:"

- id: guess-check-by-substring
  part: game
  message: Your check on a guess lets an empty guess or several letters through.
  hint: Test the length too. For strings, `in` also finds "" and "ab" in the alphabet.
  edits:
    - *letter : letter.lower() in "abcdefghijklmnopqrstuvwxyz"
    - *letter : (letter.isascii() and letter.isalpha())
    - *letter : letter.isalpha()
    - *letter : (len(letter) < 2 and letter.lower() in "abcdefghijklmnopqrstuvwxyz")
    - *letter : '"a" <= letter.lower() <= "z"'

- id: guess-accepts-non-letters
  part: game
  message: You accept a guess that is not a letter.
  hint: Digits, punctuation and spaces must raise ValueError.
  edits:
    - *letter : len(letter) == 1
    - *letter : "True"
    - *letter : (len(letter) == 1 and letter.isascii() and letter.isalnum())
    - *letter : (len(letter) == 1 and "A" <= letter <= "z")

- id: guess-accepts-accents
  part: game
  message: You accept a letter outside a-z, such as é.
  hint: For Python, "alphabetic" covers every alphabet.
  edits:
    - *letter : (len(letter) == 1 and letter.isalpha())

- id: guess-accepts-white-space
  part: game
  message: You accept a letter with a space or a line ending beside it.
  hint: guess takes exactly one character. Tidying what was typed is the job of play.
  edits:
    - *letter : (len(letter := letter.strip()) == 1 and letter.isascii() and letter.isalpha())
    - *letter : __import__("re").match("^[a-zA-Z]$", letter)

- id: repeat-is-accepted
  part: game
  message: You raise no error for a letter that has been guessed already.
  hint: A repeat must raise ValueError, whether it was a hit or a miss.
  edits:
    - *repeat : "if False:"
    - *repeat : "if letter in self.pattern:"

- id: refusal-changes-the-game
  part: game
  message: A guess that you refuse still costs a life or is remembered.
  hint: Make all your checks first, and change nothing until they have passed.
  edits:
    - &again raise ValueError(f"You have already guessed {letter}."): |
        self.lives -= 1
        raise ValueError
    - &one raise ValueError("Guess one letter, a to z."): |
        self.lives -= 1
        raise ValueError
    - *one : |
        self.guessed.add(letter.lower())
        raise ValueError

- id: refusal-without-value-error
  part: game
  message: You turn a bad guess down without raising ValueError.
  hint: Returning, printing or raising another error does not tell the caller what the rules promise.
  edits:
    - {*one : return 0, *again : return 0}
    - {*one : raise TypeError, *again : raise TypeError}
    - *one : raise TypeError
    - *again : raise KeyError
    - ValueError(f"No word: Exception(f"No word
      ValueError("A game: Exception("A game
      ValueError("The game: Exception("The game
      ValueError("The clock: Exception("The clock
      *one : raise Exception
      *again : raise Exception

- id: plays-on-after-the-end
  part: game
  message: You accept a guess when the game is already over.
  hint: A game ends in two ways, and after either a guess must raise ValueError.
  edits:
    - &over raise ValueError("The game is over."): pass
    - *over : |
        if not self.lives:
            raise ValueError
    - *over : |
        if self.lives:
            raise ValueError

- id: time-out-after-the-end
  part: game
  message: You accept a time-out when the game is already over.
  hint: time_out needs the same check as guess.
  edits:
    - &stopped raise ValueError("The clock has stopped."): pass
    - *stopped : |
        if not self.lives:
            raise ValueError

- id: time-out-is-free
  part: game
  message: A time-out does not cost a life.
  hint: It costs exactly one, and changes nothing else.
  edits:
    - "raise ValueError(\"The clock has stopped.\")\n        self.lives -= 1": raise ValueError

- id: wins-with-one-candidate
  part: game
  message: You call the game won as soon as one candidate is left.
  hint: The guesser does not know that word yet. Look at the pattern.
  edits:
    - &won "if BLANK not in self.pattern:": "if len(self.candidates) == 1:"
    - *won : "if len(self.candidates) == 1 and self.guessed:"

- id: loses-at-the-wrong-life
  part: game
  message: Your game is lost one life too early or too late.
  hint: It is lost at exactly zero lives.
  edits:
    - if self.lives else: if self.lives >= 0 else
    - if self.lives else: if self.lives > 1 else

- id: status-in-other-words
  part: game
  message: status does not return "playing", "won" and "lost" where it should.
  hint: Use exactly those three strings.
  edits:
    - {return "won": return "win", else "lost": else "lose"}
    - return "won": return "win"
    - else "lost": else "lose"

- id: final-word-is-no-candidate
  part: game
  message: The word that you show at the end is not one of the last candidates.
  hint: It must fit everything that the guesser was told.
  edits:
    - return min(self.candidates): return self.first
      self.lives = lives: self.lives, self.first = lives, self.candidates[0]
    - return min(self.candidates): return self.pattern
    - return min(self.candidates): return self.candidates

- id: never-ends
  part: game
  edits:
    - *again : "while True: pass"

# Part 6: the console

- id: console-crashes-on-text
  part: play
  message: Your game crashes when a length or a number of lives is not a number.
  hint: "`int` raises ValueError for such text. Be ready for that, and ask again."
  edits:
    - &number "if answer.isdecimal() and int(answer) > 0:": "if int(answer) > 0:"
    - *number : "if int(answer) > 0 if 'Lives' in question else answer.isdecimal() and int(answer):"
    - *number : "if answer.isdecimal() and int(answer) if 'Lives' in question else int(answer) > 0:"

- id: console-accepts-any-length
  part: play
  message: You do not ask for the length again as soon as no word has it.
  hint: Check the length against the words before you ask for the lives.
  edits:
    - &length 'while (length := ask_number("Word length? ")) not in lengths:': >-
        while not (length := ask_number("Word length? ")):
    - *length : 'while not min(lengths) <= (length := ask_number("Word length? ")) <= max(lengths):'
    - *length : 'while (length := ask_number("Word length? ")) > max(lengths):'

- id: console-accepts-no-lives
  part: play
  message: You do not ask for the lives again when the answer is zero or fewer.
  hint: Ask until the answer is a whole number above 0.
  edits:
    - *number : "if answer.isdecimal():"
    - *number : "if answer.lstrip('-').isdecimal():"

- id: console-asks-again-only-once
  part: play
  message: You ask again after one bad answer, but not after every one.
  hint: That needs a loop, not an `if`, and the same check each time.
  edits:
    - print("Type a whole number above zero."): return int(input(question))
    - print(refusal): return game.guess(input())
    - *length : >-
        if (length := ask_number("")) not in lengths and not (length := ask_number("")):

- id: console-crashes-on-a-bad-guess
  part: play
  message: A bad or repeated guess crashes your game.
  hint: guess raises ValueError for it. Be ready for that, and ask again.
  edits:
    - print(refusal): raise

- id: console-charges-for-a-bad-guess
  part: play
  message: A bad or repeated guess costs a life at your console.
  hint: Just ask again.
  edits:
    - print(refusal): return game.time_out()
    - print(refusal): |
        if "already" in str(refusal):
            return game.time_out()

- id: console-hides-the-pattern
  part: play
  message: You do not show the current pattern before each guess.
  hint: Show the board inside the loop, before you read the guess.
  edits:
    - &board 'print(f"\nWord: {game.pattern}")': pass
    - *board : print(BLANK * len(game.pattern))

- id: console-board-comes-late
  part: play
  message: You show the board after each guess, so there is none before the first.
  hint: Show it before you read a guess.
  edits:
    - show_board(game, show_count): game.guessed and show_board(game, show_count)

- id: console-ignores-the-lives
  part: play
  message: Your game does not start with the number of lives that was typed.
  hint: Pass that number on when you make the game.
  edits:
    - ask_number("Lives? ")): ask_number("Lives? ") and 6)

- id: console-hides-the-lives
  part: play
  message: You do not show the lives left before each guess.
  hint: Show the game's current lives, as a number.
  edits:
    - &lives 'print(f"Lives: {game.lives}")': pass
    - *lives : game.guessed or print(game.lives)

- id: console-hides-the-letters
  part: play
  message: You do not show all the letters guessed before each guess.
  hint: Show the earlier ones too, and the misses as well as the hits.
  edits:
    - print("Guessed:", *sorted(game.guessed)): pass
    - print("Guessed:", *sorted(game.guessed)): print(*sorted(game.guessed)[-1:])

- id: console-ignores-the-count-answer
  part: play
  message: You do not show the right number of words left after y, or you show it after n.
  hint: Count the game's candidates before each guess, and show that only if the answer was y.
  edits:
    - "if show_count:": "if True:"
    - "if show_count:": "if False:"
    - "Words left: {len(game.candidates)}": Words left

- id: console-skips-the-count-question
  part: play
  message: You do not ask whether to show how many words remain.
  hint: That question comes after the lives and before the first guess.
  edits:
    - ask_yes("Show how many words remain?"): "True"
    - ask_yes("Show how many words remain?"): "False"

- id: console-hides-the-word
  part: play
  message: Straight after a loss, you do not show one of the last candidates.
  hint: Show the game's final word before you ask whether to play again.
  edits:
    - print(f"The word was {game.final_word()}."): pass

- id: console-plays-once
  part: play
  message: You do not start a new game when asked to play again.
  hint: Put the whole game in a loop that y repeats and n leaves.
  edits:
    - &another 'if not ask_yes("Play again?"):': 'if ask_yes("Play again?") or True:'
    - *another : "if True:"
    - *another : 'if not ask_yes("Play again?") or "played" in dir() or not (played := 1):'

- id: console-again-after-one-ending
  part: play
  message: You offer another game only after a win, or only after a loss.
  hint: Ask after every game, however it ended.
  edits:
    - *another : 'if game.status() == "won" or not ask_yes("Play again?"):'
    - *another : 'if game.status() == "lost" or not ask_yes("Play again?"):'

- id: console-never-stops
  part: play
  message: You start a new game even after the answer n.
  hint: Any text that is not empty counts as true. Compare the answer with "y".
  edits:
    - *another : 'if not input("Play again?"):'

- id: console-exits
  part: play
  message: You end the whole program when the player stops.
  hint: play must return to its caller, and not call exit.
  edits:
    - "(\"Play again?\"):\n            return": '("Play again?"): sys.exit()'

- id: console-keeps-the-last-game
  part: play
  message: Something from the last game is still there when you play again.
  hint: Start each game from all the words, with a new EvilHangman.
  edits:
    - print(f"The word was {game.final_word()}."): |
        print(game.final_word())
        words = game.candidates
    - print(f"The word was {game.final_word()}."): |
        print(game.final_word())
        words, lengths = game.candidates, {length}

# Part 7: speed

- id: slow-with-many-words
  part: speed
  edits:
    - list(dict.fromkeys(words)): "[word for i, word in enumerate(words) if word not in words[:i]]"
    - *group : |
        pattern = word_pattern(word, guessed)
        families[pattern] = families.get(pattern, []) + [word]
    - *narrow : |
        for word in list(self.candidates):
            if word_pattern(word, self.guessed) != self.pattern:
                self.candidates.remove(word)
    - *narrow : self.candidates = [w for w in self.candidates if w in families[self.pattern]]

- id: wrong-on-long-lists
  part: speed
  edits:
    - list(dict.fromkeys(words)): list(dict.fromkeys(words))[:50_000]
    - if len(word) == length]: if len(word) == length][:5000]
    - for word in words if len: for word in words[:100_000] if len
    - *choice : >-
        (top := max(map(len, families.values()))) and min(
        [p for p in families if len(families[p]) is top] or families, key=rank if top < 257 else len)

- id: slow-with-many-families
  part: speed
  edits:
    - "for word in words:": "for pattern in {word_pattern(word, guessed) for word in words}:"
      *group : families[pattern] = [w for w in words if word_pattern(w, guessed) == pattern]
    - "for word in words:": |
        patterns = [word_pattern(word, guessed) for word in words]
        for pattern in set(patterns):
      *group : families[pattern] = [w for w, own in zip(words, patterns) if own == pattern]

- id: slow-with-long-words
  part: speed
  edits:
    - families = word_families(self.candidates, self.guessed): |
        from itertools import product
        found = word_families(self.candidates, self.guessed)
        options = [(BLANK, letter) if shown == BLANK else shown for shown in self.pattern]
        families = {p: found[p] for p in map("".join, product(*options)) if p in found}
