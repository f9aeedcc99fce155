# Model-written, as are the attempts, from the handout and the starter alone. Each bug is one edit.
- file: attempt_01.py
  style: long index loops, guessed as a list, flags for every question
  bugs:
  - function: load_words
    severity: ordinary
    what: The first line of the file is skipped.
    old: '    for i in range(0, len(allLines)):'
    new: '    for i in range(1, len(allLines)):'
  - function: word_families
    severity: core
    what: The first word of each family is left out of it.
    old: '        myDict[pat].append(theWord)'
    new: "        else:\n            myDict[pat].append(theWord)"
  - function: EvilHangman.guess
    severity: edge
    what: The empty string and runs of the alphabet such as ab pass as a letter.
    old: '        if len(letter) != 1 or letter not in alphabet:'
    new: '        if letter not in alphabet:'
  - function: EvilHangman.status
    severity: core
    what: The game goes on at zero lives and is lost only at minus one.
    old: '        elif self.lives <= 0:'
    new: '        elif self.lives < 0:'
  - function: play
    severity: console
    what: One life is not accepted and the question is asked again.
    old: '            if b.isdecimal() and int(b) > 0:'
    new: '            if b.isdecimal() and int(b) > 1:'
  - function: play
    severity: console
    what: An int is added to a string, so showing the lives crashes.
    old: '            print("Lives left: " + str(theGame.lives))'
    new: '            print("Lives left: " + theGame.lives)'
- file: attempt_02.py
  style: short names, guessed as a string, while True with break
  bugs:
  - function: load_words
    severity: ordinary
    what: The result of lower is thrown away, so capitals stay.
    old: '            l = l.lower()'
    new: '            l.lower()'
  - function: choose_family
    severity: tie-step
    what: Step B is missing, so an earlier place beats fewer places.
    old: '        l.append((-len(families[p]), len(x), x, p))'
    new: '        l.append((-len(families[p]), x, p))'
  - function: EvilHangman.guess
    severity: edge
    what: A repeat typed in upper case is not refused.
    old: '        if l in self.guessed or self.status() != "playing":'
    new: '        if letter in self.guessed or self.status() != "playing":'
  - function: EvilHangman.time_out
    severity: ordinary
    what: A time-out sets the lives to minus one, as the operator is written backwards.
    old: "            raise ValueError\n        self.lives -= 1"
    new: "            raise ValueError\n        self.lives =- 1"
  - function: play
    severity: core
    what: 'Syntax slip: a single equals sign in a condition.'
    old: '            if s == "y":'
    new: '            if s = "y":'
  - function: play
    severity: console
    what: The method is not called, so a bound method is printed and not the word.
    old: '            print("you lose it was", g.final_word())'
    new: '            print("you lose it was", g.final_word)'
- file: attempt_03.py
  style: play relies on an extra board_text method of the class; a helper asks for numbers
  bugs:
  - function: load_words
    severity: edge
    what: The file is split at all white space, so ice cream gives two words.
    old: '    for line in text.split("\n"):'
    new: '    for line in text.split():'
  - function: word_pattern
    severity: ordinary
    what: A repeated letter shows only in its first place.
    old: '            pieces[spot] = char'
    new: '            pieces[word.index(char)] = char'
  - function: EvilHangman.__init__
    severity: edge
    what: A game with zero lives is accepted.
    old: '        if lives <= 0:'
    new: '        if lives < 0:'
  - function: EvilHangman.guess
    severity: core
    what: A misspelt attribute means that the candidates never shrink.
    old: '        self.candidates = familys[self.pattern]'
    new: '        self.canidates = familys[self.pattern]'
  - function: EvilHangman.board_text
    severity: console
    what: When the count is wanted it replaces the rest of the board text.
    old: '            text += "\nWords left: " + str(len(self.candidates))'
    new: '            text = "\nWords left: " + str(len(self.candidates))'
  - function: play
    severity: console
    what: The answer is used as a truth value, so n also shows the count.
    old: '        wants = input("Show remaining words? ").lower() == "y"'
    new: '        wants = input("Show remaining words? ")'
- file: attempt_04.py
  style: play keeps its own lives counter and its own list of used letters
  bugs:
  - function: load_words
    severity: ordinary
    what: The raw line is remembered and not the word, so repeats are kept.
    old: '            seen.add(w)'
    new: '            seen.add(line)'
  - function: choose_family
    severity: core
    what: The best size is compared and not stored, so the last pattern looked at wins.
    old: '            most = size'
    new: '            most == size'
  - function: EvilHangman.__init__
    severity: edge
    what: A length that only one word has is refused.
    old: '        if lives < 1 or len(self.candidates) < 1:'
    new: '        if lives < 1 or len(self.candidates) < 2:'
  - function: EvilHangman.time_out
    severity: edge
    what: A time-out after a win is not refused.
    old: '        if self.status() != "playing":'
    new: '        if self.status() == "lost":'
  - function: play
    severity: console
    what: The console's list of used letters is left over from the game before.
    old: "    while True:\n        used = []"
    new: "    used = []\n    while True:"
  - function: play
    severity: console
    what: The console's own counter also drops on a hit in several places.
    old: '                if hm.guess(ch) == 0:'
    new: '                if hm.guess(ch) != 1:'
- file: attempt_05.py
  style: step comments, narrowing lists for the ties, test prints left at the top level
  bugs:
  - function: only_letters
    severity: edge
    what: Words with a z are dropped from the list.
    old: '        if not ("a" <= c <= "z"):'
    new: '        if not ("a" <= c < "z"):'
  - function: choose_family
    severity: core
    what: Step A looks at all the families, so any miss is kept even when it is small.
    old: '    for s in left:'
    new: '    for s in families:'
  - function: EvilHangman.__init__
    severity: edge
    what: The default number of lives is five.
    old: '    def __init__(self, words, length, lives=6):'
    new: '    def __init__(self, words, length, lives=5):'
  - function: EvilHangman.guess
    severity: core
    what: Only the newest letter makes the pattern, so earlier hits vanish from the board.
    old: '        groups = word_families(self.candidates, set(self.guessed))'
    new: '        groups = word_families(self.candidates, {letter})'
  - function: play
    severity: console
    what: The lives that were typed are not passed to the game.
    old: '        game = EvilHangman(words, int(length), int(lives))'
    new: '        game = EvilHangman(words, int(length))'
  - function: play
    severity: console
    what: The f is missing from the f-string, so the word is not shown after a loss.
    old: '            print(f"You lost the game, my word was {game.final_word()}")'
    new: '            print("You lost the game, my word was {game.final_word()}")'
- file: attempt_06.py
  style: the class does not call the helpers and groups the words by lists of places
  bugs:
  - function: load_words
    severity: edge
    what: White space before a word is not stripped, so the word is dropped.
    old: '    lines = [x.strip().lower() for x in lines]'
    new: '    lines = [x.rstrip().lower() for x in lines]'
  - function: word_pattern
    severity: core
    what: The pattern has spaces between its places.
    old: '    return "".join(out)'
    new: '    return " ".join(out)'
  - function: EvilHangman.guess
    severity: tie-step
    what: In a game, a tie goes to the last family in order and not the first.
    old: '            if keep is None or len(piles[spots]) > len(piles[keep]):'
    new: '            if keep is None or len(piles[spots]) >= len(piles[keep]):'
  - function: EvilHangman.guess
    severity: core
    what: A hit is inserted and does not replace the blank, so the board grows.
    old: '            self.pattern = self.pattern[:i] + letter + self.pattern[i + 1:]'
    new: '            self.pattern = self.pattern[:i] + letter + self.pattern[i:]'
  - function: EvilHangman.final_word
    severity: ordinary
    what: The final word is printed and not returned.
    old: '        return self.candidates[0]'
    new: '        print(self.candidates[0])'
  - function: play
    severity: console
    what: An extra press Enter question comes before the length.
    old: '    print("*** EVIL HANGMAN ***")'
    new: "    print(\"*** EVIL HANGMAN ***\")\n    input(\"Press Enter to start\")"
- file: attempt_07.py
  style: play lists the misses from an extra attribute of the class; regular expression for words
  bugs:
  - function: load_words
    severity: edge
    what: Only the start of a line is tested, so it's and ice cream are kept.
    old: '            if re.fullmatch("[a-z]+", ln):'
    new: '            if re.match("[a-z]+", ln):'
  - function: word_families
    severity: core
    what: The return is inside the loop, so only the first word is grouped.
    old: '    return fams'
    new: '        return fams'
  - function: EvilHangman.__init__
    severity: edge
    what: The error for too few lives is made but not raised.
    old: '            raise ValueError("lives too low")'
    new: '            ValueError("lives too low")'
  - function: EvilHangman.__init__
    severity: ordinary
    what: The misses and the guesses are one list, so a miss is recorded twice.
    old: '        self.wrong = []'
    new: '        self.wrong = self.guessed'
  - function: play
    severity: console
    what: The wrong error is caught, so a length that is not a number crashes.
    old: "                ln = int(input(\"Length of word: \"))\n            except ValueError:"
    new: "                ln = int(input(\"Length of word: \"))\n            except TypeError:"
  - function: play
    severity: console
    what: The console ends by exit and not by returning.
    old: "        if input(\"Go again? \").lower() != \"y\":\n            return"
    new: "        if input(\"Go again? \").lower() != \"y\":\n            sys.exit()"
- file: attempt_08.py
  style: many little ask functions, recursion to ask again and to play again
  bugs:
  - function: load_words
    severity: edge
    what: The last character of each line is cut, which spoils a last line without a line ending.
    old: '        stuff = [clean(line) for line in f]'
    new: '        stuff = [clean(line[:-1]) for line in f]'
  - function: choose_family
    severity: tie-step
    what: Step C compares only the first place of the letter.
    old: '    best = min(families, key=lambda k: (-len(families[k]), k.count(letter), places(k, letter)))'
    new: '    best = min(families, key=lambda k: (-len(families[k]), k.count(letter), k.find(letter)))'
  - function: EvilHangman.__init__
    severity: edge
    what: A new game is refused only if both the length and the lives are bad.
    old: '        if len(self.candidates) == 0 or lives < 1:'
    new: '        if len(self.candidates) == 0 and lives < 1:'
  - function: EvilHangman.status
    severity: core
    what: One candidate left counts as a win.
    old: '        if BLANK not in self.pattern:'
    new: '        if len(self.candidates) == 1:'
  - function: ask_length
    severity: console
    what: The second answer for the length is not returned, so the game gets None.
    old: '    return ask_length(words)'
    new: '    ask_length(words)'
  - function: play
    severity: console
    what: The starting lives are shown on every turn.
    old: '        print("Your lives are", game.lives)'
    new: '        print("Your lives are", lives)'
- file: attempt_09.py
  style: ord comparisons, a stored state attribute, guessed as a string
  bugs:
  - function: word_pattern
    severity: core
    what: 'Syntax slip: the colon after else is missing.'
    old: "            Result = Result + Ch\n        else:"
    new: "            Result = Result + Ch\n        else"
  - function: choose_family
    severity: core
    what: The length of the pattern is measured and not the size of the family.
    old: '        Scores.append([len(families[P]), 0 - P.count(letter), P])'
    new: '        Scores.append([len(P), 0 - P.count(letter), P])'
  - function: EvilHangman.guess
    severity: edge
    what: An empty guess reaches ord and raises TypeError.
    old: '        if self.State != "playing" or len(letter) != 1:'
    new: '        if self.State != "playing" or len(letter) > 1:'
  - function: EvilHangman.time_out
    severity: edge
    what: The stored state is not updated after a time-out, so the last life can go without a loss.
    old: "        self.lives -= 1\n        self.Update()"
    new: '        self.lives -= 1'
  - function: play
    severity: console
    what: A bad length is asked for again only once.
    old: '        while L not in Lengths:'
    new: '        if L not in Lengths:'
  - function: play
    severity: console
    what: The size of the whole word list is shown as the number left.
    old: '                print("Remaining =", len(Game.candidates))'
    new: '                print("Remaining =", len(words))'
- file: attempt_10.py
  style: play passes an extra show_count parameter to the class and calls its display method
  bugs:
  - function: load_words
    severity: ordinary
    what: Reading stops at the first line that is not a word.
    old: '                continue'
    new: '                break'
  - function: word_pattern
    severity: core
    what: The last letter of the word is never hidden.
    old: '    for index in range(len(letters)):'
    new: '    for index in range(len(letters) - 1):'
  - function: EvilHangman.__init__
    severity: core
    what: Longer words are candidates too.
    old: '        self.candidates = [word for word in words if len(word) == length]'
    new: '        self.candidates = [word for word in words if len(word) >= length]'
  - function: EvilHangman.guess
    severity: edge
    what: An accented letter is accepted as a guess.
    old: '        if len(letter) != 1 or not letter.isalpha() or not letter.isascii():'
    new: '        if len(letter) != 1 or not letter.isalpha():'
  - function: EvilHangman.final_word
    severity: ordinary
    what: The second candidate is taken, which crashes when only one is left.
    old: '        return random.choice(self.candidates)'
    new: '        return self.candidates[1]'
  - function: play
    severity: console
    what: The board is shown once, before the loop, and not before each guess.
    old: "        while game.status() == \"playing\":\n            game.display()"
    new: "        game.display()\n        while game.status() == \"playing\":"
- file: attempt_11.py
  style: a debug switch and a trial game left at the top level, a better-than helper
  bugs:
  - function: load_words
    severity: edge
    what: A blank line is kept as an empty word.
    old: '            if thing and all("a" <= c <= "z" for c in thing):'
    new: '            if all("a" <= c <= "z" for c in thing):'
  - function: word_families
    severity: core
    what: The letters of each word are added to the family and not the word.
    old: '        temp[p] += [thing]'
    new: '        temp[p] += thing'
  - function: EvilHangman.guess
    severity: edge
    what: A guess that is not a letter is recorded before it is refused.
    old: "        if len(letter) != 1 or not \"a\" <= letter <= \"z\":\n            raise ValueError(\"need a letter\")\n        self.guessed.append(letter)"
    new: "        self.guessed.append(letter)\n        if len(letter) != 1 or not \"a\" <= letter <= \"z\":\n            raise ValueError(\"need a letter\")"
  - function: EvilHangman.guess
    severity: ordinary
    what: A guess returns True or False and not the number of places.
    old: '        return self.pattern.count(letter)'
    new: '        return letter in self.pattern'
  - function: play
    severity: console
    what: A refused guess costs a life.
    old: '                print("no good")'
    new: "                print(\"no good\")\n                g.time_out()"
  - function: play
    severity: console
    what: The method is compared without being called, so a win is called a loss.
    old: '        if g.status() == "won":'
    new: '        if g.status == "won":'
- file: attempt_12.py
  style: starter annotations kept, play checks each guess itself before it calls the class
  bugs:
  - function: load_words
    severity: edge
    what: Words of one letter are dropped.
    old: '            if len(entry) > 0 and set(entry) <= LETTERS:'
    new: '            if len(entry) > 1 and set(entry) <= LETTERS:'
  - function: choose_family
    severity: tie-step
    what: Step C keeps the family that shows the letter latest.
    old: '    return finalists[-1]'
    new: '    return finalists[0]'
  - function: EvilHangman.__init__
    severity: ordinary
    what: Words of other lengths are removed from the caller's own list.
    old: '        self.candidates = [each for each in words if len(each) == length]'
    new: "        self.candidates = words\n        for each in words[:]:\n            if len(each) != length:\n                self.candidates.remove(each)"
  - function: EvilHangman.guess
    severity: edge
    what: The status is compared with a value it never has, so a guess after the end is played.
    old: "        letter = letter.lower()\n        if self.status() in (\"won\", \"lost\"):"
    new: "        letter = letter.lower()\n        if self.status() == \"over\":"
  - function: play
    severity: console
    what: The console refuses an upper-case guess.
    old: '            attempt = input("Your guess? ").lower()'
    new: '            attempt = input("Your guess? ")'
  - function: play
    severity: console
    what: The test for no is always true, so y never starts a new game.
    old: '        if reply == "n" or reply == "N":'
    new: '        if reply == "n" or "N":'
- file: attempt_13.py
  style: play counts its own mistakes and letters found, and keeps its own string of guesses
  bugs:
  - function: load_words
    severity: ordinary
    what: isalpha is not called, so any ASCII line is kept.
    old: '        if wd.isascii() and wd.isalpha():'
    new: '        if wd.isascii() and wd.isalpha:'
  - function: choose_family
    severity: tie-step
    what: A tie goes to the family that shows the letter most often.
    old: '        val = (len(families[pt]), -pt.count(letter), pt)'
    new: '        val = (len(families[pt]), pt.count(letter), pt)'
  - function: EvilHangman.__init__
    severity: edge
    what: A bad new game raises a plain Exception and not ValueError.
    old: '            raise ValueError("bad args")'
    new: '            raise Exception("bad args")'
  - function: EvilHangman.guess
    severity: ordinary
    what: An upper-case hit is counted as a miss.
    old: '        cnt = self.pattern.count(ltr)'
    new: '        cnt = self.pattern.count(letter)'
  - function: play
    severity: console
    what: A negative number of lives is accepted, and the game crashes.
    old: '        while mx <= 0:'
    new: '        while mx == 0:'
  - function: play
    severity: console
    what: The count of places found is overwritten on each turn, so a won game does not end.
    old: '            found += cnt'
    new: '            found = cnt'
- file: attempt_14.py
  style: a one_game function, deeply nested ifs, a bare except
  bugs:
  - function: load_words
    severity: core
    what: The words are printed and not returned.
    old: '    return list(final_list)'
    new: '    print(list(final_list))'
  - function: word_pattern
    severity: core
    what: The flag is reset by later guesses, so only one guessed letter shows.
    old: '                match = True'
    new: "                match = True\n            else:\n                match = False"
  - function: EvilHangman.__init__
    severity: ordinary
    what: Every game gets six lives, whatever it is given.
    old: '            self.lives = lives'
    new: '            self.lives = 6'
  - function: EvilHangman.guess
    severity: edge
    what: A repeated letter returns 0 and is not refused.
    old: '                    raise ValueError("repeat")'
    new: '                    return 0'
  - function: EvilHangman.time_out
    severity: ordinary
    what: The method has no self parameter, so every time-out crashes.
    old: '    def time_out(self):'
    new: '    def time_out():'
  - function: play
    severity: console
    what: After a win the console returns without asking whether to play again.
    old: '            print("You won somehow")'
    new: "            print(\"You won somehow\")\n            break"
- file: attempt_15.py
  style: play relies on extra is_over, problem_with and words_left methods of the class
  bugs:
  - function: isValidWord
    severity: ordinary
    what: A line is kept if it is ASCII or if it is alphabetic, so nearly every line is kept.
    old: '    return w.isalpha() and w.isascii()'
    new: '    return w.isalpha() or w.isascii()'
  - function: choose_family
    severity: core
    what: The words of the family are returned and not its pattern.
    old: '    return bestKey'
    new: '    return families[bestKey]'
  - function: EvilHangman.__init__
    severity: core
    what: Empty braces make a dictionary, so adding a guess crashes.
    old: '        self.guessed = set()'
    new: '        self.guessed = {}'
  - function: EvilHangman.problem_with
    severity: ordinary
    what: Only a repeated hit is refused, and a repeated miss costs another life.
    old: '        if letter.lower() in self.guessed:'
    new: '        if letter.lower() in self.pattern:'
  - function: play
    severity: console
    what: Any length up to the longest is accepted, even if no word has it.
    old: '        while not userLen.isdecimal() or int(userLen) not in okLengths:'
    new: '        while not userLen.isdecimal() or int(userLen) > max(okLengths):'
  - function: play
    severity: console
    what: After a loss the pattern is shown and not the word.
    old: '            print("You lose! The word was {}".format(myGame.final_word()))'
    new: '            print("You lose! The word was {}".format(myGame.pattern))'
- file: attempt_16.py
  style: the class has its own pasted copy of the pattern, grouping and choosing code
  bugs:
  - function: load_words
    severity: edge
    what: The file is read as ASCII, so an accented line crashes the reading.
    old: '    with open(path, encoding="utf-8") as txt:'
    new: '    with open(path, encoding="ascii") as txt:'
  - function: word_families
    severity: core
    what: The result of append is stored, so a family of two or more becomes None.
    old: '            boxes[dashes].append(w)'
    new: '            boxes[dashes] = boxes[dashes].append(w)'
  - function: EvilHangman.guess
    severity: edge
    what: A letter with a space beside it is accepted.
    old: '        letter = letter.lower()'
    new: '        letter = letter.strip().lower()'
  - function: EvilHangman.guess
    severity: core
    what: The sorted list is thrown away, so the family met last is kept.
    old: '        rows.sort()'
    new: '        sorted(rows)'
  - function: EvilHangman.guess
    severity: ordinary
    what: A guess returns all the places shown so far and not those of this letter.
    old: '        return before.count("-") - self.pattern.count("-")'
    new: '        return len(before) - self.pattern.count("-")'
  - function: play
    severity: console
    what: The letters guessed are never shown.
    old: "            print(h.lives, \"lives to go\")\n            print(\"Already guessed:\", \" \".join(h.guessed))"
    new: '            print(h.lives, "lives to go")'
- file: attempt_17.py
  style: a test function, an abandoned first try and a sample list left at the top level
  bugs:
  - function: load_words
    severity: edge
    what: Only the line ending is stripped, so words with spaces around them are dropped.
    old: '        line = line.strip().lower()'
    new: '        line = line.strip("\n").lower()'
  - function: word_families
    severity: core
    what: The words that show no letter are left out of the families.
    old: '        result.setdefault(board, []).append(x)'
    new: "        if board != BLANK * len(x):\n            result.setdefault(board, []).append(x)"
  - function: EvilHangman.guess
    severity: core
    what: A life is taken for every place that does not show the letter.
    old: "        if total == 0:\n            self.lives -= 1"
    new: "            else:\n                self.lives -= 1"
  - function: EvilHangman.final_word
    severity: ordinary
    what: The final word comes from the sample list at the top of the file.
    old: '        return self.candidates[0]'
    new: '        return words[0]'
  - function: play
    severity: console
    what: The lives are converted before they are checked, so text crashes.
    old: '        while not lives.isdecimal() or int(lives) < 1:'
    new: '        while int(lives) < 1 or not lives.isdecimal():'
  - function: play
    severity: console
    what: The flag is compared and not set, so n starts another game.
    old: '            stop = True'
    new: '            stop == True'
- file: attempt_18.py
  style: play relies on an extra message attribute and a misses method of the class
  bugs:
  - function: load_words
    severity: ordinary
    what: Only the last character of a line decides whether it is kept.
    old: "                if symbol not in string.ascii_lowercase:\n                    valid = False"
    new: '                valid = symbol in string.ascii_lowercase'
  - function: word_families
    severity: core
    what: All the families share one list, which holds every word.
    old: '    grouped = {pattern: [] for pattern in patterns}'
    new: '    grouped = dict.fromkeys(patterns, [])'
  - function: EvilHangman.__init__
    severity: ordinary
    what: The first board is as long as the first word of the whole list.
    old: '        self.pattern = BLANK * length'
    new: '        self.pattern = BLANK * len(words[0])'
  - function: EvilHangman.misses
    severity: console
    what: The list of misses holds the hits, so the misses are never shown.
    old: '        return sorted(x for x in self.guessed if x not in self.pattern)'
    new: '        return sorted(x for x in self.guessed if x in self.pattern)'
  - function: EvilHangman.guess
    severity: ordinary
    what: A miss returns None and not 0.
    old: "            self.lives -= 1\n            return 0"
    new: '            self.lives -= 1'
  - function: play
    severity: console
    what: The question about the count is never asked, and the count is always shown.
    old: '        reveal = input("Reveal the word count? ") == "y"'
    new: '        reveal = True'
- file: attempt_19.py
  style: one loop in play that moves through numbered stages, a reset method in the class
  bugs:
  - function: word_pattern
    severity: core
    what: A guessed letter is put at the front of the pattern and not in its place.
    old: '            p = p + c'
    new: '            p = c + p'
  - function: choose_family
    severity: core
    what: The search starts at one place, so a family without the letter is never kept and None may come back.
    old: '    for times in range(0, len(p) + 1):'
    new: '    for times in range(1, len(p) + 1):'
  - function: EvilHangman.reset
    severity: edge
    what: The guesses are stored on the class, so two games share them.
    old: '        self.guessed = []'
    new: '        EvilHangman.guessed = []'
  - function: EvilHangman.guess
    severity: edge
    what: A digit is accepted as a guess.
    old: '        if len(letter) != 1 or not letter.isascii() or not letter.isalpha():'
    new: '        if len(letter) != 1 or not letter.isascii() or not letter.isalnum():'
  - function: play
    severity: core
    what: 'Syntax slip: a closing bracket is missing from a print.'
    old: '            print("Lives:", game.lives, " Guessed:", game.guessed)'
    new: '            print("Lives:", game.lives, " Guessed:", game.guessed'
  - function: play
    severity: console
    what: A new game starts at the lives and keeps the old length.
    old: '            stage = 1 if input("AGAIN: ") == "y" else 0'
    new: '            stage = 2 if input("AGAIN: ") == "y" else 0'
- file: attempt_20.py
  style: chatty comments, a lose_life method, a yes-or-no helper, scraps left at the top level
  bugs:
  - function: word_pattern
    severity: core
    what: The blank is an underscore and not a hyphen.
    old: '            so_far += BLANK'
    new: '            so_far += "_"'
  - function: EvilHangman.guess
    severity: core
    what: The letter is recorded after the families are made, so every guess misses and shows a turn late.
    old: "        self.guessed += letter\n        families = word_families(self.candidates, set(self.guessed))"
    new: "        families = word_families(self.candidates, set(self.guessed))\n        self.guessed += letter"
  - function: EvilHangman.time_out
    severity: ordinary
    what: The method is named but not called, so a time-out costs nothing.
    old: "            raise ValueError(\"Oops its finished\")\n        self.lose_life()"
    new: "            raise ValueError(\"Oops its finished\")\n        self.lose_life"
  - function: EvilHangman.status
    severity: ordinary
    what: A lost game reports lose and not lost.
    old: '            return "lost"'
    new: '            return "lose"'
  - function: yes_or_no
    severity: console
    what: The answer itself is returned, so n counts as yes.
    old: '            return said == "y"'
    new: '            return said'
  - function: play
    severity: console
    what: The length and the lives are passed in the wrong order.
    old: '        game = EvilHangman(words, int(length), int(lives))'
    new: '        game = EvilHangman(words, int(lives), int(length))'
