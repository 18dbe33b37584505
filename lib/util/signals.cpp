#include "lib/util/signals.hpp"

#include <unistd.h>

#include <atomic>
#include <chrono>
#include <thread>

// Defers signals by blocking them. A background thread polls the id of the parent process, and sends us
// SIGTERM when the parent has ended, because Helm forwards no signal to a plugin.
namespace util {
namespace {

std::atomic<pid_t> watched_parent = 0;

}  // namespace

SignalsDeferred::SignalsDeferred() {
  sigset_t blocked;
  sigemptyset(&blocked);
  for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGTSTP}) sigaddset(&blocked, number);
  pthread_sigmask(SIG_BLOCK, &blocked, &m_before);
}

SignalsDeferred::~SignalsDeferred() {
  pthread_sigmask(SIG_SETMASK, &m_before, nullptr);
}

void end_with_parent() {
  watched_parent = getppid();
  const SignalsDeferred blocked;  // the new thread inherits the mask, so only the main thread gets signals
  std::thread([] {
    while (watched_parent != 0) {
      std::this_thread::sleep_for(std::chrono::milliseconds(20));
      end_if_abandoned();
    }
  }).detach();
}

void end_if_abandoned() {
  if (const pid_t parent = watched_parent;
      parent != 0 && parent != getppid() && watched_parent.exchange(0) != 0)
    kill(getpid(), SIGTERM);
}

void note_interruption() {
  watched_parent = 0;
}

}  // namespace util
