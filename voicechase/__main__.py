from voicechase.cli import main

main()
