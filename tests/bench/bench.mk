# The benchmark, included by checks.mk. The peers are generated, so they compile without warnings switched on.
BENCH := $(BUILD)/tests/bench
BENCH_SOURCES := $(wildcard tests/bench/*.c) tests/unit/random.c

$(BENCH)/peers.a: tests/bench/peers.sh $(wildcard tests/bench/*.h tests/bench/names/*) $(RECORD)
	rm -f $(BENCH)/peers/*.[co] $@
	sh tests/bench/peers.sh $(BENCH)/peers
	for peer in $(BENCH)/peers/*.c; do \
		$(COMPILE) $(POSIX) -w -Itests/bench -c $$peer -o $${peer%.c}.o || exit; done
	$(AR) rcs $@ $(BENCH)/peers/*.o

BENCH_BUILDS := $(addprefix $(BENCH)/,default NO_SIMD NO_FAST)
bench_switch = $(if $(filter NO_%,$(@F)),-DFLAGTEXT_$(@F))

# Beside each program goes the size of the library's code, in all and for the fast path.
$(BENCH_BUILDS): $(BENCH_SOURCES) $(BENCH)/peers.a $(SOURCES) $(PRIVATE_HEADERS) $(HEADERS)
	@mkdir -p $@.objects && rm -f $@.objects/*.o
	for file in $(notdir $(SOURCES:.c=)); do \
		$(COMPILE) $(bench_switch) -c src/$$file.c -o $@.objects/$$file.o || exit; done
	size $@.objects/*.o | awk '{ all += $$1 } $$NF ~ /fast[^\/]*$$/ { fast += $$1 } \
		END { printf "Code: %.1f KB, of which the fast path has %.1f KB\n", all / 1000, fast / 1000 }' >$@.size
	$(COMPILE) $(POSIX) $(LDFLAGS) $(BENCH_SOURCES) $(BENCH)/peers.a $@.objects/*.o -o $@

bench: $(BENCH_BUILDS)
	@echo '== The default build' && cat $(BENCH)/default.size && $(BENCH)/default $(PARTS)
	@echo && echo '== With -DFLAGTEXT_NO_SIMD' && cat $(BENCH)/NO_SIMD.size && $(BENCH)/NO_SIMD $(PARTS)
	@echo && echo '== With -DFLAGTEXT_NO_FAST' && cat $(BENCH)/NO_FAST.size && $(BENCH)/NO_FAST building
