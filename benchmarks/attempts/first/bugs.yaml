# Model-written, as are the attempts, from the handout and the starter alone. Each bug is one edit.
- file: attempt_01.py
  style: plain loops, guessed as a list, flags in play, main guard
  bugs:
  - function: load_words
    severity: edge
    what: The last character of each line is cut off instead of stripping, so padded words and an unended last line go wrong.
    old: '        word = line.strip().lower()'
    new: '        word = line[:-1].lower()'
  - function: word_families
    severity: core
    what: The first word of each family is dropped.
    old: '        fams[p].append(word)'
    new: "        else:\n            fams[p].append(word)"
  - function: EvilHangman.__init__
    severity: edge
    what: A game with zero lives is accepted by the class.
    old: '        if len(self.candidates) == 0 or lives < 1:'
    new: '        if len(self.candidates) == 0 or lives < 0:'
  - function: EvilHangman.guess
    severity: edge
    what: The empty string and runs such as "ab" pass as a letter.
    old: '        if len(letter) != 1 or letter not in ALPHABET:'
    new: '        if letter not in ALPHABET:'
  - function: play
    severity: console
    what: A bad length is asked for again only once.
    old: '        while not size.isdecimal() or int(size) not in lengths:'
    new: '        if not size.isdecimal() or int(size) not in lengths:'
  - function: play
    severity: console
    what: The count of words is shown after n too.
    old: '            if show == "y":'
    new: '            if show:'
- file: attempt_02.py
  style: comprehensions, an ask() helper with a test function, play uses the class's own is_over()
  bugs:
  - function: load_words
    severity: edge
    what: isascii is not called, so accented words are kept.
    old: '    return list({x for x in lines if x.isalpha() and x.isascii()})'
    new: '    return list({x for x in lines if x.isalpha() and x.isascii})'
  - function: choose_family
    severity: tie-step
    what: A tie goes to the family that shows the letter most.
    old: '        return (len(families[pat]), -pat.count(letter), [c == letter for c in pat])'
    new: '        return (len(families[pat]), pat.count(letter), [c == letter for c in pat])'
  - function: EvilHangman.is_over
    severity: core
    what: is_over forgets a win, so a won game goes on taking guesses.
    old: '        return self.lives <= 0 or "-" not in self.pattern'
    new: '        return self.lives <= 0'
  - function: EvilHangman.guess
    severity: ordinary
    what: The result of lower() is thrown away, so an upper-case guess is a miss.
    old: '        letter = letter.lower()'
    new: '        letter.lower()'
  - function: play
    severity: console
    what: One life is refused at the console.
    old: '        lives = int(ask("How many lives? ", lambda s: s.isdecimal() and int(s) > 0))'
    new: '        lives = int(ask("How many lives? ", lambda s: s.isdecimal() and int(s) > 1))'
  - function: play
    severity: console
    what: The f is missing from the f-string, so the word is not shown after a loss.
    old: '            print(f"You lost! It was {game.final_word()}.")'
    new: '            print("You lost! It was {game.final_word()}.")'
- file: attempt_03.py
  style: properties for pattern and lives, guessed as a tuple, narrowing lists
  bugs:
  - function: load_words
    severity: edge
    what: The file is split on all white space, so "ice cream" gives two words.
    old: '    for entry in text.split("\n"):'
    new: '    for entry in text.split():'
  - function: choose_family
    severity: core
    what: The fewest showings are taken over all families, so the tied list can be empty and it crashes.
    old: '    fewest = min(k.count(letter) for k in tied)'
    new: '    fewest = min(k.count(letter) for k in families)'
  - function: EvilHangman.guess
    severity: ordinary
    what: guess returns True or False instead of the number of places.
    old: '        return places'
    new: '        return places > 0'
  - function: EvilHangman.time_out
    severity: ordinary
    what: time_out assigns to the read-only property lives and crashes.
    old: "            raise ValueError(\"Game has ended.\")\n        self.mistakes += 1"
    new: "            raise ValueError(\"Game has ended.\")\n        self.lives -= 1"
  - function: get_number
    severity: console
    what: The wrong exception is caught, so a length or lives that is not a number crashes.
    old: '        except ValueError:'
    new: '        except TypeError:'
  - function: play
    severity: console
    what: The starting lives are shown in place of the lives left.
    old: '            print("Board:", game.pattern, "  Lives:", game.lives)'
    new: '            print("Board:", game.pattern, "  Lives:", game.start_lives)'
- file: attempt_04.py
  style: play keeps its own counters, short names, bare call at the bottom
  bugs:
  - function: load_words
    severity: edge
    what: Words are not lower-cased.
    old: '            l = l.lower().strip()'
    new: '            l = l.strip()'
  - function: word_pattern
    severity: ordinary
    what: A repeated letter shows only in its first place.
    old: '            out[i] = word[i]'
    new: '            out[word.index(word[i])] = word[i]'
  - function: EvilHangman.__init__
    severity: edge
    what: The default is 5 lives.
    old: '    def __init__(self, words, length, lives=6):'
    new: '    def __init__(self, words, length, lives=5):'
  - function: EvilHangman.guess
    severity: edge
    what: A guess after a win is accepted.
    old: '        if self.status() in ["won", "lost"]:'
    new: '        if self.status() == "lost":'
  - function: play
    severity: console
    what: After a refused guess play carries on with the previous result, or crashes on the first guess.
    old: "                print(\"pick a new letter\")\n                continue"
    new: '                print("pick a new letter")'
  - function: play
    severity: console
    what: play counts one place for each hit, so a word with a repeated letter is never won.
    old: '            hidden -= got'
    new: "            if got > 0:\n                hidden -= 1"
- file: attempt_05.py
  style: the class has a show_count parameter and a board() method that play relies on
  bugs:
  - function: load_words
    severity: edge
    what: The raw line is remembered instead of the word, so repeats are kept.
    old: '                seen.add(word)'
    new: '                seen.add(raw)'
  - function: choose_family
    severity: tie-step
    what: Step C uses find, so it looks only at the first place of the letter.
    old: '    return min(families, key=lambda p: (-len(families[p]), p.count(letter), positions(p, letter)))'
    new: '    return min(families, key=lambda p: (-len(families[p]), p.count(letter), p.find(letter)))'
  - function: EvilHangman.__init__
    severity: console
    what: The class ignores its show_count parameter, so the count is never shown.
    old: '        self.show_count = show_count'
    new: '        self.show_count = False'
  - function: EvilHangman.guess
    severity: edge
    what: The letter z is refused.
    old: '        if len(letter) != 1 or not "a" <= letter <= "z":'
    new: '        if len(letter) != 1 or not "a" <= letter < "z":'
  - function: EvilHangman.time_out
    severity: edge
    what: The check is not called, so a time-out after the end is accepted.
    old: "    def time_out(self):\n        self._check_running()"
    new: "    def time_out(self):\n        self._check_running"
  - function: play
    severity: console
    what: The next game is given only the last game's candidates.
    old: '        play(words)'
    new: '        play(game.candidates)'
- file: attempt_06.py
  style: camelCase names, a pairwise better() helper, play relies on the class's canGuess()
  bugs:
  - function: load_words
    severity: edge
    what: or for and keeps blank lines, accents and punctuation.
    old: '        if newWord.isalpha() == True and newWord.isascii() == True:'
    new: '        if newWord.isalpha() == True or newWord.isascii() == True:'
  - function: better
    severity: tie-step
    what: Step C keeps the family that shows the letter latest.
    old: '            return a[i] == letter'
    new: '            return b[i] == letter'
  - function: EvilHangman.canGuess
    severity: edge
    what: A repeat typed in upper case is accepted.
    old: '        return letter.lower() not in self.guessed'
    new: '        return letter not in self.guessed'
  - function: EvilHangman.guess
    severity: core
    what: A misspelt attribute means that the candidates are never narrowed.
    old: '        self.candidates = famDict[self.pattern]'
    new: '        self.canidates = famDict[self.pattern]'
  - function: EvilHangman.final_word
    severity: ordinary
    what: final_word prints the word instead of returning it.
    old: '        return self.candidates[0]'
    new: '        print(self.candidates[0])'
  - function: play
    severity: console
    what: A bad guess is asked for again only once, and a second one crashes.
    old: '            while not myGame.canGuess(userGuess):'
    new: '            if not myGame.canGuess(userGuess):'
- file: attempt_07.py
  style: regular expressions, a stored state field, play split into small functions
  bugs:
  - function: load_words
    severity: edge
    what: match for fullmatch keeps any line that starts with a letter.
    old: '    return [w for w in cleaned if re.fullmatch("[a-z]+", w)]'
    new: '    return [w for w in cleaned if re.match("[a-z]+", w)]'
  - function: word_families
    severity: speed
    what: Each family is copied for every word added, so the work is quadratic.
    old: '        bucket.append(w)'
    new: '        bucket = bucket + [w]'
  - function: EvilHangman.guess
    severity: ordinary
    what: A hit that leaves one candidate counts as a win.
    old: '        elif "-" not in self.pattern:'
    new: '        elif len(self.candidates) == 1:'
  - function: EvilHangman.time_out
    severity: edge
    what: A time-out on the last life does not set the state to lost.
    old: "            raise ValueError(\"already finished\")\n        self.lose_life()"
    new: "            raise ValueError(\"already finished\")\n        self.lives -= 1"
  - function: read_lives
    severity: console
    what: The result of asking again is not returned, so bad lives lead to a crash.
    old: '    return read_lives()'
    new: '    read_lives()'
  - function: one_round
    severity: console
    what: status is not called, so a win is announced as a loss.
    old: '    if game.status() == "won":'
    new: '    if game.status == "won":'
- file: attempt_08.py
  style: hits and misses lists with a guessed property, play lists the class's misses, a main() function
  bugs:
  - function: load_words
    severity: edge
    what: One-letter words are left out.
    old: '            if len(item) > 0 and set(item) <= LETTERS:'
    new: '            if len(item) > 1 and set(item) <= LETTERS:'
  - function: choose_family
    severity: core
    what: The length of the pattern is used for the size of the family, so size is ignored.
    old: '        ranked.append((len(members), -board.count(letter), board))'
    new: '        ranked.append((len(board), -board.count(letter), board))'
  - function: EvilHangman.__init__
    severity: edge
    what: The class refuses a game only if both the lives and the length are bad.
    old: '        if lives < 1 or not self.candidates:'
    new: '        if lives < 1 and not self.candidates:'
  - function: EvilHangman.guess
    severity: edge
    what: A repeated miss is accepted and costs another life.
    old: '        if letter in self.guessed:'
    new: '        if letter in self.hits:'
  - function: EvilHangman.time_out
    severity: ordinary
    what: self is missing, so time_out crashes.
    old: "            raise ValueError(\"Game over.\")\n        self.lives -= 1"
    new: "            raise ValueError(\"Game over.\")\n        lives -= 1"
  - function: play
    severity: console
    what: The lives are not passed on, so every game has 6.
    old: '        hangman = EvilHangman(words, length, lives)'
    new: '        hangman = EvilHangman(words, length)'
- file: attempt_09.py
  style: while loops with indexes, a reset() method, play probes the constructor for the length
  bugs:
  - function: load_words
    severity: edge
    what: The first line of the file is skipped.
    old: '    i = 0'
    new: '    i = 1'
  - function: word_families
    severity: core
    what: A new family is made with list(w), so it starts with the word's letters.
    old: '            fam[s] = [w]'
    new: '            fam[s] = list(w)'
  - function: EvilHangman.reset
    severity: core
    what: Longer words are candidates too.
    old: '        self.candidates = [w for w in words if len(w) == length]'
    new: '        self.candidates = [w for w in words if len(w) >= length]'
  - function: EvilHangman.guess
    severity: ordinary
    what: All shown places are counted, so after the first hit a miss is free.
    old: '            if ch == letter:'
    new: '            if ch != "-":'
  - function: play
    severity: console
    what: Zero lives are accepted at the console, and the game is lost at once.
    old: '                if game.lives > 0:'
    new: '                if game.lives >= 0:'
  - function: play
    severity: console
    what: The console ends with exit instead of returning.
    old: "        if input(\"play again? \") == \"n\":\n            return"
    new: "        if input(\"play again? \") == \"n\":\n            exit()"
- file: attempt_10.py
  style: starter's annotations kept, play relies on words_left() and check_letter(), random final word
  bugs:
  - function: load_words
    severity: edge
    what: The file is read as ASCII, so an accented line crashes.
    old: '    with open(path, encoding="utf-8") as f:'
    new: '    with open(path, encoding="ascii") as f:'
  - function: word_families
    severity: core
    what: The return is inside the loop, so only the first word is grouped.
    old: '    return families'
    new: '        return families'
  - function: EvilHangman.__init__
    severity: core
    what: guessed starts as a dictionary, so the first guess crashes.
    old: '        self.guessed = set()'
    new: '        self.guessed = {}'
  - function: EvilHangman.check_letter
    severity: edge
    what: An accented letter is accepted as a guess.
    old: '        if not (letter.isascii() and letter.isalpha()):'
    new: '        if not letter.isalpha():'
  - function: play
    severity: console
    what: words_left is not called, so a bound method is printed for the count.
    old: '                print("Possible words:", game.words_left())'
    new: '                print("Possible words:", game.words_left)'
  - function: play
    severity: console
    what: play does not lower-case the guess before checking it, so an upper-case repeat crashes.
    old: '            letter = input("Guess a letter: ").lower()'
    new: '            letter = input("Guess a letter: ")'
- file: attempt_11.py
  style: guessed as a string, yes() and number() helpers, bare call at the bottom
  bugs:
  - function: only_abc
    severity: edge
    what: A blank line is kept as an empty word.
    old: '    return text != ""'
    new: '    return True'
  - function: choose_family
    severity: tie-step
    what: Step A looks at all the families, so a miss is kept even when it is not the largest.
    old: '    for s in shapes:'
    new: '    for s in families:'
  - function: EvilHangman.guess
    severity: edge
    what: A guess of several letters is accepted.
    old: '        if len(letter) != 1 or not only_abc(letter):'
    new: '        if len(letter) < 1 or not only_abc(letter):'
  - function: EvilHangman.guess
    severity: core
    what: Only the newest letter is used for the families, so earlier hits vanish from the board.
    old: '        piles = word_families(self.candidates, set(self.guessed))'
    new: '        piles = word_families(self.candidates, set(letter))'
  - function: number
    severity: console
    what: The text is converted before it is checked, so a non-number crashes.
    old: '        if text.isdecimal() and int(text) > 0:'
    new: '        if int(text) > 0 and text.isdecimal():'
  - function: play
    severity: console
    what: A length that no word has ends the console.
    old: '            continue'
    new: '            break'
- file: attempt_12.py
  style: the class prints itself with __str__ and has an ending() method, one ask() helper
  bugs:
  - function: load_words
    severity: edge
    what: Only the right side is stripped, so indented words are lost.
    old: '        stripped = [line.strip().lower() for line in handle]'
    new: '        stripped = [line.rstrip().lower() for line in handle]'
  - function: word_pattern
    severity: core
    what: word_pattern returns the list of characters, not a string.
    old: '    return "".join(chars)'
    new: '    return chars'
  - function: EvilHangman.__str__
    severity: console
    what: The board text leaves out the letters guessed.
    old: '        return f"Word: {self.pattern}\nLives: {self.lives}\nUsed: {used}"'
    new: '        return f"Word: {self.pattern}\nLives: {self.lives}"'
  - function: EvilHangman.guess
    severity: ordinary
    what: A miss returns None instead of 0.
    old: "            self.lives -= 1\n            return 0"
    new: '            self.lives -= 1'
  - function: EvilHangman.final_word
    severity: ordinary
    what: The final word comes from the whole list, not the candidates.
    old: '        return self.candidates[0]'
    new: '        return self.words[0]'
  - function: play
    severity: console
    what: == for = means that n does not stop the console.
    old: '            running = False'
    new: '            running == False'
- file: attempt_13.py
  style: play keeps its own lives and tried list and checks guesses itself
  bugs:
  - function: load_words
    severity: edge
    what: Reading stops at the first line that is not a word.
    old: '            continue'
    new: '            break'
  - function: choose_family
    severity: tie-step
    what: The patterns are not sorted, so step C depends on the order of the dictionary.
    old: '    keys = sorted(families)'
    new: '    keys = list(families)'
  - function: EvilHangman.__init__
    severity: edge
    what: The constructor prints its complaint instead of raising.
    old: '            raise ValueError("invalid game")'
    new: '            print("invalid game")'
  - function: EvilHangman.time_out
    severity: ordinary
    what: =- for -= sets the lives to -1 on a time-out.
    old: "            raise ValueError(\"game is done\")\n        self.lives -= 1"
    new: "            raise ValueError(\"game is done\")\n        self.lives =- 1"
  - function: play
    severity: console
    what: play's own counter allows a guess at zero lives.
    old: '        while chances > 0 and "-" in game.pattern:'
    new: '        while chances >= 0 and "-" in game.pattern:'
  - function: play
    severity: console
    what: play's list of tried letters is left over in the next game.
    old: "            print(\"You won!\")\n        tried.clear()"
    new: '            print("You won!")'
- file: attempt_14.py
  style: private fields behind properties, play uses the class's over property
  bugs:
  - function: clean
    severity: edge
    what: Lines with digits are kept.
    old: '    if line.isascii() and line.isalpha():'
    new: '    if line.isascii() and line.isalnum():'
  - function: choose_family
    severity: tie-step
    what: Steps A and B are left out, so a tie goes to the earliest letter.
    old: '    scores = {pt: (len(ws), -pt.count(letter), pt) for pt, ws in families.items()}'
    new: '    scores = {pt: (len(ws), pt) for pt, ws in families.items()}'
  - function: EvilHangman.guess
    severity: edge
    what: The letter is counted as typed, so an upper-case hit returns 0 and costs a life.
    old: '        found = self.pattern.count(ch)'
    new: '        found = self.pattern.count(letter)'
  - function: EvilHangman.time_out
    severity: ordinary
    what: The property over is called like a method, so time_out crashes.
    old: "    def time_out(self):\n        if self.over:"
    new: "    def time_out(self):\n        if self.over():"
  - function: play
    severity: console
    what: Any length between the shortest and longest is accepted, so a gap crashes.
    old: '    lengths = sorted({len(wd) for wd in words})'
    new: '    lengths = range(min(map(len, words)), max(map(len, words)) + 1)'
  - function: play
    severity: console
    what: The size of the whole word list is shown as the count.
    old: '                print("Candidates:", len(game.candidates))'
    new: '                print("Candidates:", len(words))'
- file: attempt_15.py
  style: simple loops with a few comments, a show_board function, the starter's class annotations
  bugs:
  - function: load_words
    severity: ordinary
    what: load_words prints the list instead of returning it.
    old: '    return list(answer)'
    new: '    print(list(answer))'
  - function: word_pattern
    severity: syntax
    what: The colon after else is missing.
    old: "            answer += character\n        else:"
    new: "            answer += character\n        else"
  - function: EvilHangman.__init__
    severity: ordinary
    what: guessed is a class attribute, so all games share it.
    old: "    guessed: list\n\n    def __init__(self, words, length, lives=6):\n        self.guessed = []"
    new: "    guessed = []\n\n    def __init__(self, words, length, lives=6):"
  - function: EvilHangman.status
    severity: ordinary
    what: The game is lost only below zero lives.
    old: '        elif self.lives == 0:'
    new: '        elif self.lives < 0:'
  - function: play
    severity: console
    what: After a loss the pattern is shown instead of the word.
    old: '            print("You lose. The word was " + game.final_word() + ".")'
    new: '            print("You lose. The word was " + game.pattern + ".")'
  - function: play
    severity: console
    what: The test or "N" is always true, so y does not start a new game.
    old: '        if again == "n" or again == "N":'
    new: '        if again == "n" or "N":'
- file: attempt_16.py
  style: play relies on the class's try_guess() and a static has_length(), sets for families
  bugs:
  - function: load_words
    severity: core
    what: update for add stores the letters of each word instead of the word.
    old: '                vocab.add(ln)'
    new: '                vocab.update(ln)'
  - function: choose_family
    severity: core
    what: The loop variable is returned, so the last family is always kept.
    old: '    return best_mask'
    new: '    return mask'
  - function: EvilHangman.has_length
    severity: ordinary
    what: has_length gives up after the first word, so other lengths are refused.
    old: '        return False'
    new: '            return False'
  - function: EvilHangman.time_out
    severity: edge
    what: A time-out after the end returns the error instead of raising it.
    old: '            raise ValueError("finished")'
    new: '            return ValueError("finished")'
  - function: play
    severity: console
    what: Lives that are 0 get past the console's check and crash the constructor.
    old: '        while not (hp.isdecimal() and int(hp) > 0):'
    new: '        while not hp.isdecimal():'
  - function: play
    severity: console
    what: A miss is taken for a refused guess, so play asks again without the board, even after a loss.
    old: '            while outcome == -1:'
    new: '            while outcome <= 0:'
- file: attempt_17.py
  style: a setup() function that returns a tuple, guessed as a tuple, small methods
  bugs:
  - function: load_words
    severity: edge
    what: Each line is stripped as it is read, so a blank line looks like the end of the file.
    old: '            line = reader.readline()'
    new: '            line = reader.readline().strip()'
  - function: choose_family
    severity: core
    what: max is taken of the lists themselves, so the alphabetically last family sets the size.
    old: '    largest = max(len(group) for group in families.values())'
    new: '    largest = len(max(families.values()))'
  - function: EvilHangman.__init__
    severity: ordinary
    what: The candidates are the caller's own list, from which the other lengths are removed.
    old: '        self.candidates = [word for word in words if len(word) == length]'
    new: "        self.candidates = words\n        for word in words[:]:\n            if len(word) != length:\n                words.remove(word)"
  - function: EvilHangman.guess
    severity: core
    what: The letter is recorded after the families are made, so the board is one guess behind.
    old: "        self.guessed = self.guessed + (letter,)\n        self.narrow(letter)"
    new: "        self.narrow(letter)\n        self.guessed = self.guessed + (letter,)"
  - function: setup
    severity: console
    what: The length and the lives are returned in the wrong order.
    old: '    return length, lives, input("Show the running total of words? ") == "y"'
    new: '    return lives, length, input("Show the running total of words? ") == "y"'
  - function: play
    severity: console
    what: The error is added to a string without str, so a refused guess crashes.
    old: '                print(reason)'
    new: '                print("Sorry. " + reason)'
- file: attempt_18.py
  style: terse style, a win tally, status_line(show) in the class, bare call at the bottom
  bugs:
  - function: load_words
    severity: speed
    what: Repeats are looked for in the list, so loading is quadratic.
    old: '            if x.isalpha() and x.isascii() and x not in dup:'
    new: '            if x.isalpha() and x.isascii() and x not in ws:'
  - function: word_pattern
    severity: core
    what: The pattern uses an underscore for the blank.
    old: '        else: p+=''-'''
    new: '        else: p+=''_'''
  - function: EvilHangman.guess
    severity: edge
    what: A repeated letter returns 0 instead of raising.
    old: '        if x in self.guessed: raise ValueError(''said that already'')'
    new: '        if x in self.guessed: return 0'
  - function: EvilHangman.guess
    severity: core
    what: Every guess costs a life, hits too.
    old: '        if k==0: self.lives-=1'
    new: '        self.lives-=1'
  - function: play
    severity: console
    what: Negative lives get past the console's check and crash.
    old: '        while lv<1:'
    new: '        while lv==0:'
  - function: play
    severity: console
    what: The status line is made but never printed.
    old: '            print(g.status_line(show))'
    new: '            g.status_line(show)'
- file: attempt_19.py
  style: a Counter for the sizes, named constants, the class takes an extra on_miss callback
  bugs:
  - function: EvilHangman.status
    severity: ordinary
    what: The status of a win is "win" instead of "won".
    old: 'PLAYING, WON, LOST = "playing", "won", "lost"'
    new: 'PLAYING, WON, LOST = "playing", "win", "lost"'
  - function: load_words
    severity: edge
    what: Repeated words are kept.
    old: '    return [entry for entry in set(tidy) if is_plain(entry)]'
    new: '    return [entry for entry in tidy if is_plain(entry)]'
  - function: word_families
    severity: core
    what: fromkeys gives every pattern the same list, so each family holds all the words.
    old: '    families = {pattern: [] for pattern in patterns}'
    new: '    families = dict.fromkeys(patterns, [])'
  - function: EvilHangman.__init__
    severity: edge
    what: A game with one life is refused.
    old: '        if lives < 1:'
    new: '        if lives <= 1:'
  - function: ask
    severity: console
    what: The new reply is not stored, so one bad number is asked about for ever.
    old: '        reply = input(question)'
    new: '        input(question)'
  - function: play
    severity: console
    what: The count shown stays at the starting number of words.
    old: '                print(f"Words left: {len(game.candidates)}")'
    new: '                print(f"Words left: {sizes[length]}")'
- file: attempt_20.py
  style: one long play with a stage variable, the class keeps a board list behind a pattern property
  bugs:
  - function: word_pattern
    severity: core
    what: A shown letter is put at the front of the pattern.
    old: '            new_word = new_word + each'
    new: '            new_word = each + new_word'
  - function: choose_family
    severity: core
    what: The family's words are returned instead of its pattern.
    old: '    return my_list[0][2]'
    new: '    return families[my_list[0][2]]'
  - function: EvilHangman.guess
    severity: ordinary
    what: The last place of the board is never filled in or counted.
    old: '        for i in range(len(chosen)):'
    new: '        for i in range(len(chosen) - 1):'
  - function: EvilHangman.final_word
    severity: edge
    what: The final word is the second candidate, which crashes when only one is left.
    old: '        return self.candidates[0]'
    new: '        return self.candidates[1]'
  - function: play
    severity: console
    what: A refused guess costs a life at the console.
    old: '                print(message)'
    new: "                print(message)\n                game.lives -= 1"
  - function: play
    severity: console
    what: A new game starts at the lives and keeps the old length.
    old: '            stage = "length" if input("Play again? y or n: ") == "y" else "quit"'
    new: '            stage = "lives" if input("Play again? y or n: ") == "y" else "quit"'
