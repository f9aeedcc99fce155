from hangman_kit.cli import main

raise SystemExit(main())
