# The benchmark, included by checks.mk. The peers are generated, so they compile without warnings switched on.
BENCH := $(BUILD)/tests/bench
BENCH_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/bench/*.c) tests/unit/random.c)

$(BENCH)/peers.a: tests/bench/peers.sh $(wildcard tests/bench/*.h tests/bench/names/*) $(RECORD)
	rm -f $(BENCH)/peers/*.[co] $@
	sh tests/bench/peers.sh $(BENCH)/peers
	for peer in $(BENCH)/peers/*.c; do \
		$(COMPILE) $(POSIX) $(PEER_FLAGS) -w -Itests/bench -c $$peer -o $${peer%.c}.o || exit; done
	$(AR) rcs $@ $(BENCH)/peers/*.o

$(BUILD)/tests/bench/%.o: tests/bench/%.c $(wildcard tests/bench/*.h) $(UNIT_HEADERS) $(HEADERS) $(RECORD)
	@mkdir -p $(@D)
	$(COMPILE) $(POSIX) -c $< -o $@

# One program for each configuration of the library. Beside it goes the size of the code, in all, of the fast path,
# and of the quick start.
BENCH_BUILDS := $(addprefix $(BENCH)/,default NO_SIMD NO_FAST)
BENCH_FOLDER_default := $(BUILD)
BENCH_FOLDER_NO_SIMD := $(BUILD)/plain
BENCH_FOLDER_NO_FAST := $(BUILD)/no-fast
$(BENCH)/NO_SIMD: | objects-plain
$(BENCH)/NO_FAST: | objects-no-fast
$(BENCH_BUILDS): $(BENCH)/%: $(BENCH_OBJECTS) $(BENCH)/peers.a $(LIBRARY) examples/quickstart.c
	size $(SOURCES:%.c=$(BENCH_FOLDER_$*)/%.o) | awk '{ all += $$1 } $$NF ~ /fast(_table)?\.o$$/ { fast += $$1 } \
		END { printf "Code: %.1f KB, of which the fast path has %.1f KB\n", all / 1000, fast / 1000 }' >$@.size
	$(COMPILE) $(LDFLAGS) -Wl,--gc-sections examples/quickstart.c $(BENCH_FOLDER_$*)/libflagtext.a -o $@.quickstart
	size $@.quickstart | awk 'NR == 2 { printf "The quick start, linked with --gc-sections: %.1f KB\n", $$1 / 1000 }' >>$@.size
	$(CC) $(CFLAGS) $(LDFLAGS) $(BENCH_OBJECTS) $(BENCH)/peers.a $(BENCH_FOLDER_$*)/libflagtext.a -o $@

.PHONY: bench check-bench
bench: $(BENCH_BUILDS)
	@echo '== The default build' && cat $(BENCH)/default.size && $(BENCH)/default $(PARTS)
	@echo && echo '== With -DFLAGTEXT_NO_SIMD' && cat $(BENCH)/NO_SIMD.size && $(BENCH)/NO_SIMD $(PARTS)
	@echo && echo '== With -DFLAGTEXT_NO_FAST' && cat $(BENCH)/NO_FAST.size && $(BENCH)/NO_FAST building

# No figure is judged or shown: the benchmark must build, and its peers agree with flagtext. They are most of its code,
# so they are not optimised, and have a folder of their own.
check-bench: $(LIBRARY) $(HELPER_OBJECTS) $(BENCH_OBJECTS)
	$(MAKE) BENCH=$(BENCH)-check PEER_FLAGS=-O0 $(BENCH)-check/default
	$(BENCH)-check/default collide mail items imap fetch edit one-line labels read rename building >/dev/null
	@echo 'bench: the peers agree with flagtext'
