"""An example submission with mistakes: words repeat, and a family keeps only its last word."""


def load_words(path):
    with open(path, encoding="utf-8") as source:
        texts = [text.strip().lower() for text in source.readlines()]
    return [text for text in texts if text.encode().isalpha()]


def word_pattern(word, guessed):
    if word == "":
        return ""
    return (word[0] if word[0] in guessed else "-") + word_pattern(word[1:], guessed)


def word_families(words, guessed):
    return {word_pattern(text, guessed): [text] for text in words}


def choose_family(families, letter):
    sizes = [len(members) for members in families.values()]
    return list(families)[sizes.index(max(sizes))]
