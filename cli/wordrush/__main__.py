from wordrush.main import run

run()
