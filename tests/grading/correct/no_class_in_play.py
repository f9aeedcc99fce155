"""Closures in place of a class, a heap for ties, and a play that uses only the helpers."""

import heapq
from types import SimpleNamespace


def load_words(path):
    with open(path, encoding="utf-8") as file:
        return {word for line in file if (word := line.strip().lower()).encode().isalpha()}


def word_pattern(word, guessed):
    return "".join(("-", letter)[letter in guessed] for letter in word)


def word_families(words, guessed):
    members = {}
    for number, word in enumerate(words := list(words)):
        members.setdefault(word_pattern(word, guessed), []).append(number)
    return {pattern: tuple(words[at] for at in numbers) for pattern, numbers in members.items()}


def choose_family(families, letter):
    heap = []
    for pattern, family in families.items():
        gaps = [len(gap) for gap in pattern.split(letter)]
        heapq.heappush(heap, (-len(family), len(gaps), gaps, pattern))
    return heapq.heappop(heap)[-1]


def EvilHangman(words, length, lives=6):
    def require(condition):
        if not condition:
            raise ValueError("not allowed")

    def status():
        return {(True, True): "playing", (True, False): "lost"}.get(
            ("-" in game.pattern, game.lives > 0), "won"
        )

    def time_out():
        require(status() == "playing")
        game.lives -= 1

    def guess(letter):
        require(status() == "playing" and len(letter) == 1 and letter.encode().isalpha())
        require((letter := letter.lower()) not in game.guessed)
        game.guessed = game.guessed | {letter}
        families = word_families(game.candidates, game.guessed)
        game.candidates = families[(kept := choose_family(families, letter))]
        game.pattern = kept
        return kept.count(letter) or time_out() or 0

    pool = [word for word in words if len(word) == length]
    require(pool and lives > 0)
    game = SimpleNamespace(pattern="-" * length, lives=lives, guessed=set(), candidates=pool)
    vars(game).update(status=status, time_out=time_out, guess=guess)
    game.final_word = lambda: max(game.candidates)
    return game


def play(words):
    again = True
    while again:
        pool = []
        while not pool:
            length = input("How many letters? ").strip()
            pool = [word for word in words if str(len(word)) == length]
        lives = ""
        while not lives.isdecimal() or int(lives) < 1:
            lives = input("How many wrong guesses? ").strip()
        lives, counting = int(lives), input("Cheat mode? ").startswith("y")
        board, guessed = "-" * int(length), set()
        while lives and "-" in board:
            print(f"{board} with {lives} to go")
            print("Right:", *sorted(guessed & set(board)))
            print("Wrong:", *sorted(guessed - set(board)))
            if counting:
                print(len(pool), "possible")
            letter = ""
            while len(letter) != 1 or not "a" <= letter <= "z" or letter in guessed:
                letter = input("Enter a letter: ").lower()
            guessed.add(letter)
            families = word_families(pool, guessed)
            board = choose_family(families, letter)
            pool = families[board]
            lives -= letter not in board
        print("Congratulations!" if lives else f"Bad luck: {pool[0].title()}!")
        again = input("Another? ").startswith("y")
