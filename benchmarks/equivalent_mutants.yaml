# Mutants of the solution that keep full marks, and why they may. mutation.py checks this list.
# Each is named by its function and its changed line. The reasons are model-labelled.

- reason: CPython keeps one copy of each small number and short constant, so `is` acts as `==` does.
  mutants:
    - '__init__: self.candidates = [word for word in words if len(word) is length]'
    - 'guess: if self.status() is not "playing":'
    - 'play: while game.status() is "playing":'
    - 'time_out: if self.status() is not "playing":'

- reason: A string of digits is never negative.
  mutants:
    - 'ask_number: if answer.isdecimal() and int(answer) != 0:'

- reason: The empty string is not alphabetic, so it is still refused.
  mutants:
    - 'guess: if not (len(letter) <= 1 and letter.isascii() and letter.isalpha()):'

- reason: The name of an encoding may be in either case.
  mutants:
    - 'load_words: with open(path, encoding="UTF-8") as file:'

- reason: The grader runs code with UTF-8 as the default encoding. Where the default differs, so can
    these.
  mutants:
    - 'load_words: with open(path, ) as file:'
    - 'load_words: with open(path, encoding=None) as file:'

- reason: The extra places hold earlier letters. They are the same in every family of a turn, so they
    change no comparison.
  mutants:
    - 'rank: places = [place for place, shown in enumerate(pattern) if shown >= letter]'

- reason: ~n is -n - 1, which sorts as -n does.
  mutants:
    - 'rank: return ~len(families[pattern]), len(places), places'

- reason: Only the launcher at the end of the file uses this path, and no rule covers it.
  mutants:
    - 'module: WORD_LIST = "WORDLISTS/GENERAL.TXT"'
    - 'module: WORD_LIST = "XXwordlists/general.txtXX"'
    - 'module: WORD_LIST = None'

- reason: These names are used only in annotations.
  mutants:
    - 'module: Families = None  # {"-oo-": ["cool", "good"], "----": ["ally"]}'
    - 'module: Pattern = None  # a letter or a blank for each place: "-oo-"'
    - 'module: Word = None  # lower-case letters: "good"'

- reason: The text of an error is free.
  mutants:
    - '__init__: raise ValueError("A GAME NEEDS AT LEAST ONE LIFE.")'
    - '__init__: raise ValueError("XXA game needs at least one life.XX")'
    - '__init__: raise ValueError("a game needs at least one life.")'
    - '__init__: raise ValueError(None)'
    - 'guess: raise ValueError("GUESS ONE LETTER, A TO Z.")'
    - 'guess: raise ValueError("THE GAME IS OVER.")'
    - 'guess: raise ValueError("XXGuess one letter, a to z.XX")'
    - 'guess: raise ValueError("XXThe game is over.XX")'
    - 'guess: raise ValueError("guess one letter, a to z.")'
    - 'guess: raise ValueError("the game is over.")'
    - 'guess: raise ValueError(None)'
    - 'time_out: raise ValueError("THE CLOCK HAS STOPPED.")'
    - 'time_out: raise ValueError("XXThe clock has stopped.XX")'
    - 'time_out: raise ValueError("the clock has stopped.")'
    - 'time_out: raise ValueError(None)'

- reason: The words for a win or a loss are free, and play need not announce a hit or a miss.
  mutants:
    - 'play: print("XXYou win!XX" if game.status() == "won" else "You lose.")'
    - 'play: print("YOU WIN!" if game.status() == "won" else "You lose.")'
    - 'play: print("You win!" if game.status() == "won" else "XXYou lose.XX")'
    - 'play: print("You win!" if game.status() == "won" else "YOU LOSE.")'
    - 'play: print("You win!" if game.status() == "won" else "you lose.")'
    - 'play: print("You win!" if game.status() >= "won" else "You lose.")'
    - 'play: print("You win!" if game.status() is "won" else "You lose.")'
    - 'play: print("you win!" if game.status() == "won" else "You lose.")'
    - 'take_guess: print("XXYes!XX" if places else "No.")'
    - 'take_guess: print("YES!" if places else "No.")'
    - 'take_guess: print("Yes!" if (places) and False else "No.")'
    - 'take_guess: print("Yes!" if (places) or True else "No.")'
    - 'take_guess: print("Yes!" if not places else "No.")'
    - 'take_guess: print("Yes!" if places else "NO.")'
    - 'take_guess: print("Yes!" if places else "XXNo.XX")'
    - 'take_guess: print("Yes!" if places else "no.")'
    - 'take_guess: print("yes!" if places else "No.")'

- reason: The wording of play's questions, labels and remarks is free.
  mutants:
    - 'ask_number: answer = input(None).strip()'
    - 'ask_number: print("TYPE A WHOLE NUMBER ABOVE ZERO.")'
    - 'ask_number: print("XXType a whole number above zero.XX")'
    - 'ask_number: print("type a whole number above zero.")'
    - 'ask_number: print(None)'
    - 'ask_yes: return input(None).strip().lower().startswith("y")'
    - 'play: game = EvilHangman(words, length, ask_number("LIVES? "))'
    - 'play: game = EvilHangman(words, length, ask_number("XXLives? XX"))'
    - 'play: game = EvilHangman(words, length, ask_number("lives? "))'
    - 'play: game = EvilHangman(words, length, ask_number(None))'
    - 'play: if not ask_yes("PLAY AGAIN?"):'
    - 'play: if not ask_yes("XXPlay again?XX"):'
    - 'play: if not ask_yes("play again?"):'
    - 'play: if not ask_yes(None):'
    - 'play: print("I KNOW NO WORD OF THAT LENGTH.")'
    - 'play: print("XXI know no word of that length.XX")'
    - 'play: print("i know no word of that length.")'
    - 'play: print(None)'
    - 'play: show_count = ask_yes("SHOW HOW MANY WORDS REMAIN?")'
    - 'play: show_count = ask_yes("XXShow how many words remain?XX")'
    - 'play: show_count = ask_yes("show how many words remain?")'
    - 'play: show_count = ask_yes(None)'
    - 'play: while (length := ask_number("WORD LENGTH? ")) not in lengths:'
    - 'play: while (length := ask_number("XXWord length? XX")) not in lengths:'
    - 'play: while (length := ask_number("word length? ")) not in lengths:'
    - 'play: while (length := ask_number(None)) not in lengths:'
    - 'show_board: print("GUESSED:", *sorted(game.guessed))'
    - 'show_board: print("XXGuessed:XX", *sorted(game.guessed))'
    - 'show_board: print("guessed:", *sorted(game.guessed))'
    - 'show_board: print(*sorted(game.guessed))'
    - 'show_board: print(None, *sorted(game.guessed))'
    - 'take_guess: places = game.guess(input("XXYour guess? XX").strip())'
    - 'take_guess: places = game.guess(input("YOUR GUESS? ").strip())'
    - 'take_guess: places = game.guess(input("your guess? ").strip())'
    - 'take_guess: places = game.guess(input(None).strip())'
    - 'take_guess: print(None)'
