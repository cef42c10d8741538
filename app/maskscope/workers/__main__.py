from maskscope.workers.host import main

main()
