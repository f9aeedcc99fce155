"""An example submission that stops early, and shows only the first place of a letter."""


def load_words(path):
    with open(path, encoding="utf-8") as wordfile:
        return wordfile.read().split()


def word_pattern(word, guessed):
    blanks = list("-" * len(word))
    for guess in guessed:
        if guess in word:
            blanks[word.index(guess)] = guess
    return "".join(blanks)


def word_families(words, guessed):
    table = {word_pattern(entry, guessed): [] for entry in words}
    for entry in words:
        table[word_pattern(entry, guessed)].append(entry)
    return table
