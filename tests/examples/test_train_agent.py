import os
import re
import subprocess
import sys
from pathlib import Path

EXAMPLE = Path(__file__).parents[2] / "examples" / "train_agent.py"


def test_a_few_seconds_of_training_beat_the_random_bot():
    command = [sys.executable, EXAMPLE, "--updates", "80", "--games", "20"]
    printed = subprocess.check_output(command, text=True, env=os.environ | {"OMP_NUM_THREADS": "1"})
    wins = dict(re.findall(r"Against (\w+): ([\d.]+)%", printed))
    assert wins.keys() == {"random", "greedy"}
    assert float(wins["random"]) >= 80
