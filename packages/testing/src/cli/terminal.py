"""Runs a command on a pseudo-terminal: terminal.py COLUMNS ROWS COMMAND...

Standard input takes one JSON order a line, and standard output gives what the terminal is sent.
Standard error gives the command's process id, and at the end its status and the terminal's mode.
"""
import fcntl, json, os, select, struct, subprocess, sys, termios

master, slave = os.openpty()


def resize(columns, rows):
    fcntl.ioctl(master, termios.TIOCSWINSZ, struct.pack("HHHH", int(rows), int(columns), 0, 0))


def tell(**facts):
    print(json.dumps(facts), file=sys.stderr, flush=True)


resize(*sys.argv[1:3])
mode = termios.tcgetattr(slave)
child = subprocess.Popen(
    sys.argv[3:], stdin=slave, stdout=slave, stderr=slave, start_new_session=True,
    preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
)
tell(pid=child.pid)
sources, pending = [0, master], b""
while True:
    ended = child.poll() is not None
    ready = select.select(sources, [], [], 0.02)[0]
    if master in ready:
        sys.stdout.buffer.write(os.read(master, 65536))
        sys.stdout.flush()
    elif ended:
        break
    if 0 in ready:
        data = os.read(0, 65536)
        if not data:
            child.kill()
            sources.remove(0)
        *orders, pending = (pending + data).split(b"\n")
        for order, *values in map(json.loads, orders):
            if order == "type":
                os.write(master, values[0].encode())
            elif order == "resize":
                resize(*values)
            elif order == "hang up":
                os.close(master)
                sources.remove(master)

status = child.returncode if child.returncode >= 0 else 128 - child.returncode
tell(status=status, sameMode=master not in sources or termios.tcgetattr(slave) == mode)
