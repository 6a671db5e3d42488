# Confines this process on Linux, and then becomes a program:
#
#     confine.pl <scratch folder> <readable path>... -- <program> <argument>...
#
# Landlock guards the contents of files, and a seccomp filter refuses what Landlock does not cover.
# Both bind the process that asks, so they must be asked for between fork and exec, where Deno runs
# no code. Perl can make system calls, comes with Linux distributions, and starts in a millisecond.
use strict;

# Each call's number on x86-64 and on ARM64, which lacks some of the older calls.
my %NUMBERS = (
  prctl => [157, 167], capset => [126, 91], open => [2], openat => [257, 56], ioctl => [16, 29],
  fcntl => [72, 25], socketpair => [53, 199], kill => [62, 129], tgkill => [234, 131],
  prlimit64 => [302, 261],
);
my %REFUSED = (
  # The network, and local servers.
  socket => [41, 198], connect => [42, 203], bind => [49, 200],
  # Leaving the process group, by which the judge ends all that a program has started.
  setsid => [112, 157], setpgid => [109, 154], unshare => [272, 97], setns => [308, 268],
  # Other processes.
  tkill => [200, 130], rt_sigqueueinfo => [129, 138], rt_tgsigqueueinfo => [297, 240],
  ptrace => [101, 117], process_vm_readv => [310, 270], process_vm_writev => [311, 271],
  setpriority => [141, 140], ioprio_set => [251, 30], sched_setaffinity => [203, 122],
  sched_setscheduler => [144, 119], sched_setparam => [142, 118], sched_setattr => [314, 274],
  # A file's length, mode, owner, dates and attributes, and watching a folder.
  truncate => [76, 45], chmod => [90], fchmod => [91, 52], fchmodat => [268, 53], chown => [92],
  fchown => [93, 55], lchown => [94], fchownat => [260, 54], utime => [132], utimes => [235],
  futimesat => [261], utimensat => [280, 88], setxattr => [188, 5], lsetxattr => [189, 6],
  fsetxattr => [190, 7], removexattr => [197, 14], lremovexattr => [198, 15],
  fremovexattr => [199, 16], inotify_add_watch => [254, 27], fanotify_init => [300, 262],
  # What the kernel holds for the user's other programs.
  shmget => [29, 194], shmat => [30, 196], shmctl => [31, 195], semget => [64, 190],
  semop => [65, 193], semctl => [66, 191], semtimedop => [220, 192], msgget => [68, 186],
  msgsnd => [69, 189], msgrcv => [70, 188], msgctl => [71, 187], mq_open => [240, 180],
  mq_unlink => [241, 181], add_key => [248, 217], request_key => [249, 218], keyctl => [250, 219],
  perf_event_open => [298, 241], bpf => [321, 280], syslog => [103, 116],
);

sub fail { print STDERR "$_[0]: $!\n"; exit 126 }

# The processor is named in the header of Perl's own executable.
open my $perl, "<", "/proc/self/exe" or fail "Cannot read /proc";
read $perl, my $header, 20;
my $machine = unpack "x18 v", $header;
my $column = { 62 => 0, 183 => 1 }->{$machine} // fail "This processor is not supported";
sub number { $NUMBERS{ $_[0] }[$column] }

sub restrict_files {
  my ($scratch, @readable) = @_;
  my ($CREATE_RULESET, $ADD_RULE, $RESTRICT_SELF, $AT_FDCWD, $O_PATH) = (444, 445, 446, -100, 1 << 21);
  my ($EXECUTE, $WRITE, $READ, $LIST, $REMOVE, $MAKE, $MOVE) = (1, 2, 4, 8, 16 | 32, 128 | 256, 1 << 13);

  my $version = syscall $CREATE_RULESET, 0, 0, 1;
  $version > 0 or fail "This kernel has no Landlock";
  my $guarded = pack "Q", ($MOVE - 1) | ($version > 1 ? $MOVE : 0);
  my $ruleset = syscall $CREATE_RULESET, $guarded, 8, 0;
  my $allow = sub {
    my ($path, $rights) = @_;
    my $file = syscall number("openat"), $AT_FDCWD, $path, $O_PATH;
    return if $file < 0;
    # The file stays open, since /proc forgets the rules of an entry that nothing holds.
    my $rule = pack "Q l", $rights & ~(-d $path ? 0 : $LIST) & unpack("Q", $guarded), $file;
    syscall($ADD_RULE, $ruleset, 1, $rule, 0) == 0 or fail "Cannot allow $path";
  };
  $allow->($_, $EXECUTE | $READ | $LIST) for @readable, "/proc/self";
  $allow->("/dev/null", $READ | $WRITE);
  # No links and no pipes, since the judge reads a program's output file from here.
  $allow->($scratch, $EXECUTE | $READ | $LIST | $WRITE | $REMOVE | $MAKE | $MOVE);
  syscall($RESTRICT_SELF, $ruleset, 0) == 0 or fail "Landlock did not start";
}

# Instructions of the filter. A jump says how many to skip if its test holds, and if it does not.
sub load { pack "S C C L", 0x20, 0, 0, @_ }
sub mask { pack "S C C L", 0x54, 0, 0, @_ }
sub jump_if_equal { pack "S C C L", 0x15, @_[1, 2, 0] }
sub jump_if_at_least { pack "S C C L", 0x35, @_[1, 2, 0] }
sub answer { pack "S C C L", 0x06, 0, 0, @_ }
my ($ALLOW, $EPERM, $ENOSYS) = map answer($_), 0x7fff0000, 0x50001, 0x50026;

# The call gets the first answer if these bits of an argument have one of the values, or else the second.
sub by_argument {
  my ($name, $argument, $bits, $values, $match, $other) = @_;
  my $number = number($name) // return;
  my @tests = map { jump_if_equal($_, 0, 1), $match } @$values;
  return jump_if_equal($number, 0, @tests + 3), load(16 + 8 * $argument), mask($bits), @tests, $other;
}

sub restrict_calls {
  my ($ALL, $O_TRUNC, $O_ACCMODE, $F_SETOWN, $F_SETOWN_EX) = (0xffffffff, 512, 3, 8, 15);
  my @unwritable = ($O_TRUNC, $O_TRUNC | $O_ACCMODE);
  my $filter = join "",
    load(4), jump_if_equal(0xc0000000 | $machine, 1, 0), $ENOSYS,
    # Calls since Linux 5.1, such as io_uring's, look absent. Libraries fall back on the older ones.
    load(0), jump_if_at_least(424, 0, 1), $ENOSYS,
    (map { jump_if_equal($_, 0, 1), $EPERM } grep defined, map $_->[$column], values %REFUSED),
    # It may signal and limit only itself, and its group.
    (map by_argument($_, 0, $ALL, [0, $$], $ALLOW, $EPERM), qw(kill tgkill prlimit64)),
    by_argument("fcntl", 1, $ALL, [$F_SETOWN, $F_SETOWN_EX], $EPERM, $ALLOW),
    # Opening a file for reading can still empty it.
    by_argument("open", 1, $O_TRUNC | $O_ACCMODE, \@unwritable, $EPERM, $ALLOW),
    by_argument("openat", 2, $O_TRUNC | $O_ACCMODE, \@unwritable, $EPERM, $ALLOW),
    # Streams only, since a pair of datagram sockets can send to any local server.
    by_argument("socketpair", 1, 3, [1], $ALLOW, $EPERM),
    # Only the requests about pipes and terminals. Others can change a file that is open for reading.
    by_argument("ioctl", 1, 0xff00, [0x5400], $ALLOW, $EPERM),
    $ALLOW;
  my ($PR_SET_SECCOMP, $program) = (22, pack "S x6 P", length($filter) / 8, $filter);
  syscall(number("prctl"), $PR_SET_SECCOMP, 2, $program) == 0 or fail "seccomp did not start";
}

# Root, as in a container, keeps only the right to open other users' files, within the rules above.
sub drop_privileges {
  my ($PR_SET_NO_NEW_PRIVS, $DAC_OVERRIDE, $self) = (38, 2, pack "L l", 0x20080522, 0);
  syscall(number("prctl"), $PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 or fail "Cannot drop privileges";
  for my $kept ($DAC_OVERRIDE, 0) {
    my $sets = pack "L6", $kept, $kept, 0, 0, 0, 0;
    return if syscall(number("capset"), $self, $sets) == 0;
  }
  fail "Cannot drop privileges";
}

my @paths;
push @paths, shift @ARGV until $ARGV[0] eq "--";
shift @ARGV;
drop_privileges;
restrict_files @paths;
restrict_calls;
exec { $ARGV[0] } @ARGV or fail "Cannot start $ARGV[0]";
