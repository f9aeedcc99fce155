def load_words(path):
    ws=[]
    dup=set()
    with open(path,encoding='utf-8') as f:
        for x in f:
            x=x.strip().lower()
            if x.isalpha() and x.isascii() and x not in dup:
                ws.append(x)
                dup.add(x)
    return ws

def word_pattern(word,guessed):
    p=''
    for x in word:
        if x in guessed: p+=x
        else: p+='-'
    return p

def word_families(words,guessed):
    fs={}
    for w in words:
        p=word_pattern(w,guessed)
        if p in fs: fs[p].append(w)
        else: fs[p]=[w]
    return fs

def choose_family(families,letter):
    l=[(len(v),-k.count(letter),k) for k,v in families.items()]
    return max(l)[2]

class EvilHangman:
    def __init__(self,words,length,lives=6):
        self.candidates=[w for w in words if len(w)==length]
        if not self.candidates: raise ValueError('length')
        if lives<1: raise ValueError('lives')
        self.lives=lives
        self.pattern='-'*length
        self.guessed=set()

    def guess(self,letter):
        x=letter.lower()
        if self.status()!='playing': raise ValueError('over')
        if len(x)!=1 or not 'a'<=x<='z': raise ValueError('letters only')
        if x in self.guessed: raise ValueError('said that already')
        self.guessed.add(x)
        fs=word_families(self.candidates,self.guessed)
        self.pattern=choose_family(fs,x)
        self.candidates=fs[self.pattern]
        k=self.pattern.count(x)
        if k==0: self.lives-=1
        return k

    def time_out(self):
        if self.status()!='playing': raise ValueError('over')
        self.lives-=1

    def status(self):
        if '-' not in self.pattern: return 'won'
        if self.lives<=0: return 'lost'
        return 'playing'

    def final_word(self):
        return self.candidates[0]

    def status_line(self,show):
        s=f'{self.pattern} | lives {self.lives} | guessed {sorted(self.guessed)}'
        if show:
            s+=f' | {len(self.candidates)} words'
        return s

def getnum(q):
    try:
        return int(input(q))
    except ValueError:
        return 0

def play(words):
    wins=0
    while 1:
        n=getnum('length: ')
        while n not in {len(w) for w in words}:
            n=getnum('bad, length: ')
        lv=getnum('lives: ')
        while lv<1:
            lv=getnum('bad, lives: ')
        show=input('show count y/n: ')=='y'
        g=EvilHangman(words,n,lv)
        while g.status()=='playing':
            print(g.status_line(show))
            try:
                g.guess(input('guess: '))
            except ValueError as e:
                print(e)
        if g.status()=='won':
            wins+=1
            print('you win! thats',wins,'so far')
        else:
            print('you lose, word was',g.final_word())
        if input('again y/n: ')!='y':
            return

play(load_words('wordlists/general.txt'))
