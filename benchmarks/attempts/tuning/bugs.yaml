- file: attempt_01.py
  bugs:
  - function: load_words
    what: "An empty line is kept as a word."
    severity: edge
    old: "        if word == \"\":\n            good = False\n"
    new: ""
  - function: choose_family
    what: "The scan for the earliest letter does not stop at the first difference, so a later place can win."
    severity: tie-step
    old: "                            best = p\n                        break"
    new: "                            best = p\n                            break"
  - function: guess
    what: "The substring test lets an empty guess or a run such as 'ab' through."
    severity: edge
    old: "if len(letter) != 1 or letter not in ALPHABET:"
    new: "if letter not in ALPHABET:"
  - function: play
    what: "Zero lives passes the prompt and crashes the console."
    severity: edge
    old: "int(lives) < 1"
    new: "int(lives) < 0"
- file: attempt_02.py
  bugs:
  - function: load_words
    what: "match checks only the start of a line, so it's and ice cream are kept."
    severity: edge
    old: "WORD_RE.fullmatch(w)"
    new: "WORD_RE.match(w)"
  - function: choose_family
    what: "The count is left out of the key, so an early double letter beats a later single one."
    severity: tie-step
    old: "len(spots), spots)"
    new: "spots)"
  - function: guess
    what: "The range A-z also accepts characters such as _ and ^ as guesses."
    severity: edge
    old: "r\"[A-Za-z]\""
    new: "r\"[A-z]\""
  - function: time_out
    what: "The guard is named but not called, so a time-out after the end is accepted."
    severity: edge
    old: "        self._require_playing()\n        self.lives -= 1"
    new: "        self._require_playing\n        self.lives -= 1"
- file: attempt_03.py
  bugs:
  - function: load_words
    what: "Repeats are looked for in the list, which is quadratic."
    severity: speed
    old: "if w not in seen:"
    new: "if w not in wordList:"
  - function: word_pattern
    what: "index finds only the first place of a letter, so its repeats stay hidden."
    severity: ordinary
    old: "letters[i] = word[i]"
    new: "letters[word.index(word[i])] = word[i]"
  - function: choose_family
    what: "The first sorted pattern is taken, which shows the letter latest."
    severity: tie-step
    old: "return stillTied[-1]"
    new: "return stillTied[0]"
  - function: play
    what: "The answer is kept as a string, so n is true and the count always shows."
    severity: console-feature
    old: "y or n: \") == \"y\""
    new: "y or n: \")"
- file: attempt_04.py
  bugs:
  - function: choose_family
    what: "The last sort is ascending, so the smallest family is kept."
    severity: core
    old: "len(families[p]), reverse=True)"
    new: "len(families[p]))"
  - function: __init__
    what: "A length that only one word has is refused."
    severity: edge
    old: "if len(self.candidates) < 1:"
    new: "if len(self.candidates) <= 1:"
  - function: guess
    what: "An upper-case hit is counted with the original letter and returns 0."
    severity: edge
    old: "return kept.count(ch)"
    new: "return kept.count(letter)"
  - function: positive_number
    what: "The retry's answer is not returned, so None comes back after a bad number."
    severity: edge
    old: "    return positive_number(question)"
    new: "    positive_number(question)"
- file: attempt_05.py
  bugs:
  - function: only_letters
    what: "The return is inside the loop, so only the first character of a line is checked."
    severity: edge
    old: "            return False\n    return True"
    new: "            return False\n        return True"
  - function: word_families
    what: "Each family is copied whenever a word joins it."
    severity: speed
    old: "        lst.append(w)"
    new: "        lst = lst + [w]"
  - function: choose_family
    what: "Each family is compared with the first one, not the best so far, so a smaller one can be kept."
    severity: ordinary
    old: "better(k, winner, families, letter)"
    new: "better(k, keys[0], families, letter)"
  - function: guess
    what: "The counter is set to one instead of raised, so a double hit returns 1."
    severity: ordinary
    old: "                n += 1"
    new: "                n =+ 1"
- file: attempt_06.py
  bugs:
  - function: load_words
    what: "Only the right side of a line is stripped, so indented words are lost."
    severity: edge
    old: "str.strip"
    new: "str.rstrip"
  - function: choose_family
    what: "The count has the wrong sign, so a tie goes to the family that shows the letter most."
    severity: tie-step
    old: "-pat.count(letter)"
    new: "pat.count(letter)"
  - function: guess
    what: "Only misses count as repeats, so a hit can be guessed again."
    severity: edge
    old: "if letter in self.guessed:"
    new: "if letter in self.misses:"
  - function: play
    what: "Only one replay is offered, and then the console returns without asking."
    severity: console-feature
    old: "    while input(\"Play once more?"
    new: "    if input(\"Play once more?"
- file: attempt_07.py
  bugs:
  - function: load_words
    what: "Words are not lower-cased."
    severity: edge
    old: "all_words.append(clean.lower())"
    new: "all_words.append(clean)"
  - function: word_families
    what: "The first word of each family is dropped."
    severity: ordinary
    old: "family_dict[pattern] = [word]"
    new: "family_dict[pattern] = []"
  - function: status
    what: "The game goes on at zero lives and is lost one miss late."
    severity: ordinary
    old: "if self.lives == 0:"
    new: "if self.lives < 0:"
  - function: play
    what: "The loss message shows the method object instead of the word."
    severity: console-feature
    old: "{hangman.final_word()}"
    new: "{hangman.final_word}"
- file: attempt_08.py
  bugs:
  - function: load_words
    what: "The range stops short of z, so every word with a z is lost."
    severity: ordinary
    old: "97 <= ord(c) <= 122"
    new: "97 <= ord(c) < 122"
  - function: choose_family
    what: "Families are ranked by the length of the pattern, so their size is ignored."
    severity: core
    old: "[-len(v), len(where)"
    new: "[-len(k), len(where)"
  - function: time_out
    what: "A time-out that takes the last life does not end the game."
    severity: edge
    old: "        self.lives = self.lives - 1\n        self.update_state()"
    new: "        self.lives = self.lives - 1"
  - function: setup
    what: "The length and the lives come back in the wrong order."
    severity: ordinary
    old: "return length, lives, show"
    new: "return lives, length, show"
- file: attempt_09.py
  bugs:
  - function: load_words
    what: "The text is split at any white space, so ice cream gives two words."
    severity: edge
    old: "text.splitlines()"
    new: "text.split()"
  - function: choose_family
    what: "The first of the largest families is returned before any tie step runs."
    severity: no-tie-rule
    old: "    answer = list1[0]\n    for pattern in list1:\n        num1 = pattern.count(letter)\n        num2 = answer.count(letter)\n        if num1 < num2:\n            answer = pattern\n        if num1 == num2 and pattern > answer:\n            answer = pattern\n"
    new: "    answer = list1[0]\n"
  - function: guess
    what: "Every guess costs a life, hits included."
    severity: ordinary
    old: "        if pick.count(letter) == 0:\n            self.lives = self.lives - 1"
    new: "        self.lives = self.lives - 1"
  - function: play
    what: "The test is always true, so y never starts another game."
    severity: console-feature
    old: "if d == \"n\" or d == \"N\":"
    new: "if d == \"n\" or \"N\":"
- file: attempt_10.py
  bugs:
  - function: normalise
    what: "isascii is not called, so accented words are kept."
    severity: edge
    old: "token.isascii():"
    new: "token.isascii:"
  - function: _validate
    what: "An upper-case repeat of a letter is not seen as a repeat."
    severity: edge
    old: "if letter.lower() in self._used:"
    new: "if letter in self._used:"
  - function: __init__
    what: "A game with zero lives is accepted."
    severity: edge
    old: "or lives < 1:"
    new: "or lives < 0:"
  - function: take_turn
    what: "The letters guessed are never printed."
    severity: console-feature
    old: "        print(\"Previous guesses:\", \" \".join(sorted(game.guessed)))\n"
    new: ""
- file: attempt_11.py
  bugs:
  - function: load_words
    what: "Reading stops at the first repeated word."
    severity: edge
    old: "        if word in already:\n            continue"
    new: "        if word in already:\n            break"
  - function: choose_family
    what: "The best score is never raised after the first family, so the last one that beats the first is kept."
    severity: ordinary
    old: "            top = shape\n            top_score = score"
    new: "            top = shape\n        if top_score == None:\n            top_score = score"
  - function: guess
    what: "The board starts from blanks each turn, so earlier hits vanish."
    severity: ordinary
    old: "board = list(self.pattern)"
    new: "board = [BLANK] * self.length"
  - function: get_length
    what: "A length that no word has is accepted if some word is longer, and the console crashes."
    severity: edge
    old: "if len(word) == int(typed):"
    new: "if len(word) >= int(typed):"
- file: attempt_12.py
  bugs:
  - function: word_families
    what: "All the words are searched again for each family."
    severity: speed
    old: "    for p, w in zip(patterns, words):\n        families[p].append(w)"
    new: "    for p in families:\n        families[p] = [w for w in words if word_pattern(w, guessed) == p]"
  - function: choose_family
    what: "Only the first place of the letter is compared, so later places do not break the tie."
    severity: tie-step
    old: "[i for i in range(len(p)) if p[i] == letter]"
    new: "p.find(letter)"
  - function: status
    what: "One candidate left counts as a win."
    severity: ordinary
    old: "if self.pattern == self.candidates[0]:"
    new: "if len(self.candidates) == 1:"
  - function: play
    what: "The list of wrong letters holds the hits, so the misses are never shown."
    severity: console-feature
    old: "if c not in game.pattern)"
    new: "if c in game.pattern)"
- file: attempt_13.py
  bugs:
  - function: load_words
    what: "The last character of each line is cut off before stripping, which shortens a last line with no line ending."
    severity: edge
    old: "Line = Line.strip()"
    new: "Line = Line[:-1].strip()"
  - function: choose_family
    what: "Earlier, smaller families stay among the ties when a larger one is found."
    severity: ordinary
    old: "            Ties = [Pat]"
    new: "            Ties.append(Pat)"
  - function: guess
    what: "A hit in the first place costs a life."
    severity: ordinary
    old: "Best.find(letter) < 0"
    new: "Best.find(letter) <= 0"
  - function: play
    what: "The starting lives are printed each turn instead of the lives left."
    severity: console-feature
    old: "str(Game.lives)"
    new: "str(Lives)"
- file: attempt_14.py
  bugs:
  - function: load_words
    what: "Words of one letter are left out."
    severity: edge
    old: "if entry and not re.search"
    new: "if len(entry) > 1 and not re.search"
  - function: earliness
    what: "The total is not doubled, so it only counts the letter and step C follows dictionary order."
    severity: tie-step
    old: "total = total * 2 + (char == letter)"
    new: "total = total + (char == letter)"
  - function: guess
    what: "A repeated letter takes a life before it is refused."
    severity: edge
    old: "        if letter in self.history:\n"
    new: "        if letter in self.history:\n            self.lives -= 1\n"
  - function: number
    what: "The pattern allows one digit only, so ten or more letters or lives are refused."
    severity: edge
    old: "[1-9][0-9]*"
    new: "[1-9]"
- file: attempt_15.py
  bugs:
  - function: __init__
    what: "The game uses the caller's list and removes from it while looping, which changes that list and leaves words of other lengths."
    severity: ordinary
    old: "        self.candidates = []\n        for i in range(len(words)):\n            if len(words[i]) == length:\n                self.candidates.append(words[i])"
    new: "        self.candidates = words\n        for word in self.candidates:\n            if len(word) != length:\n                self.candidates.remove(word)"
  - function: guess
    what: "The candidates are never narrowed, so the board can contradict earlier turns."
    severity: ordinary
    old: "        self.candidates = dictionary[self.pattern]"
    new: "        candidates = dictionary[self.pattern]"
  - function: final_word
    what: "randint includes its upper end, so the last word is sometimes an IndexError."
    severity: ordinary
    old: "len(self.candidates) - 1)]"
    new: "len(self.candidates))]"
  - function: play
    what: "The method is compared without being called, so a win is announced as a loss."
    severity: console-feature
    old: "if game.status() == \"won\":"
    new: "if game.status == \"won\":"
- file: attempt_16.py
  bugs:
  - function: load_words
    what: "A list is built instead of a set, so repeated words are kept."
    severity: edge
    old: "list({w for w in clean_lines(path) if w and ok.issuperset(w)})"
    new: "[w for w in clean_lines(path) if w and ok.issuperset(w)]"
  - function: __init__
    what: "The default number of lives is 5."
    severity: edge
    old: "lives=6"
    new: "lives=5"
  - function: guess
    what: "The guess is stripped, so 'a ' is accepted."
    severity: edge
    old: "letter = letter.lower()"
    new: "letter = letter.strip().lower()"
  - function: play
    what: "The console ends with SystemExit instead of returning."
    severity: console-feature
    old: "!= \"y\":\n            return"
    new: "!= \"y\":\n            raise SystemExit"
- file: attempt_17.py
  bugs:
  - function: word_pattern
    what: "The last place is never looked at, so its letter never shows."
    severity: ordinary
    old: "range(len(word))"
    new: "range(len(word) - 1)"
  - function: guess
    what: "The family of the first candidate is always kept, so the computer in effect picks a word and never dodges."
    severity: core
    old: "chosen = choose_family(all_families, letter)"
    new: "chosen = word_pattern(self.candidates[0], self.guessed)"
  - function: time_out
    what: "A time-out ends the game by taking all the lives."
    severity: edge
    old: "        self.lives -= 1"
    new: "        self.lives = 0"
  - function: print_board
    what: "The remaining words themselves are printed instead of how many there are."
    severity: console-feature
    old: "possible:\", len(game.candidates))"
    new: "possible:\", game.candidates)"
- file: attempt_18.py
  bugs:
  - function: choose_family
    what: "The families are ranked by their lists of words, alphabetically, instead of by size."
    severity: core
    old: "(len(families[p]), -p.count(letter), p)"
    new: "(families[p], -p.count(letter), p)"
  - function: __init__
    what: "The guessed letters are stored on the class, so two games share them."
    severity: ordinary
    old: "self.guessed = set()"
    new: "EvilHangman.guessed = set()"
  - function: guess
    what: "A hit takes one off the blanks however many places it shows, so a word with a repeated letter is never won."
    severity: ordinary
    old: "self.left -= k"
    new: "self.left -= 1"
  - function: play
    what: "The wrong exception is caught, so lives that are not a number crash the console."
    severity: edge
    old: "int(input(\"lives? \"))\n            except ValueError"
    new: "int(input(\"lives? \"))\n            except TypeError"
- file: attempt_19.py
  bugs:
  - function: word_families
    what: "Each word is first looked for in its family's list, which is quadratic."
    severity: speed
    old: "        familyMap[mapKey].append(word)"
    new: "        if word not in familyMap[mapKey]:\n            familyMap[mapKey].append(word)"
  - function: getSortKey
    what: "The search for the next place skips one, so the second of two adjacent letters is not counted."
    severity: tie-step
    old: "found + 1)"
    new: "found + 2)"
  - function: guess
    what: "A guess after a win is accepted."
    severity: edge
    old: "if self.hasWon() or self.hasLost():"
    new: "if self.hasLost():"
  - function: playGame
    what: "A bad or repeated guess leaves the loop and is announced as a loss."
    severity: console-feature
    old: "            print(str(ex))"
    new: "            print(str(ex))\n            break"
- file: attempt_20.py
  bugs:
  - function: fewest_only
    what: "A count of zero is skipped, so a tie never goes to the family without the letter."
    severity: tie-step
    old: "target = min(counts)"
    new: "target = min([n for n in counts if n > 0], default=0)"
  - function: guess
    what: "The lower-cased letter is thrown away, so an upper-case guess is always a miss."
    severity: edge
    old: "        letter = letter.lower()\n"
    new: "        letter.lower()\n"
  - function: final_word
    what: "The board is returned instead of a word, so a loss shows blanks."
    severity: ordinary
    old: "        return self.candidates[0]"
    new: "        return self.pattern"
  - function: ask_until
    what: "A bad number is asked for again only once."
    severity: edge
    old: "    while not (answer.isdecimal()"
    new: "    if not (answer.isdecimal()"
