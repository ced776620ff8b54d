# The targets that check the library, included by the Makefile. README.md beside this file lists them.
.PHONY: setup test unit check-amalgamation check-robust check-install check-cross interop fuzz coverage bench \
	lint

PKG_CONFIG ?= pkg-config
UNIT_SOURCES := $(wildcard tests/unit/*.c)
UNIT_HEADERS := $(wildcard tests/unit/*.h)
UNIT_OBJECTS := $(UNIT_SOURCES:%.c=$(BUILD)/%.o)
POSIX := -D_DEFAULT_SOURCE

# The shell looks these up, not make, so that they are read after `setup` has run.
CHECK_CFLAGS := $$($(PKG_CONFIG) --cflags check)
CHECK_LIBS := $$($(PKG_CONFIG) --libs check)

setup:
	@sh tests/setup.sh '$(PKG_CONFIG)'

.PHONY: have-check
have-check: $(filter setup,$(MAKECMDGOALS))
	@command -v $(PKG_CONFIG) >/dev/null || { echo 'The tests need pkg-config and Check: run "make setup".' >&2; exit 1; }
	@$(PKG_CONFIG) --exists check || { echo 'The tests need the Check library: run "make setup".' >&2; exit 1; }

$(BUILD)/tests/unit/%.o: tests/unit/%.c $(UNIT_HEADERS) $(HEADERS) $(PRIVATE_HEADERS) | have-check
	@mkdir -p $(@D)
	$(COMPILE) $(CHECK_CFLAGS) -c $< -o $@

$(BUILD)/tests/unit/run: $(UNIT_OBJECTS) $(LIBRARY)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(CHECK_LIBS) -o $@

unit: $(BUILD)/tests/unit/run
	$<

test: have-check unit $(EXAMPLES)

# ---- The benchmark. The peers are generated, so they compile without warnings switched on.
BENCH := $(BUILD)/tests/bench
BENCH_SOURCES := $(wildcard tests/bench/*.c) tests/unit/random.c

$(BENCH)/peers.a: tests/bench/peers.sh $(wildcard tests/bench/*.h tests/bench/names/*)
	rm -rf $(BENCH)/peers $@
	sh tests/bench/peers.sh $(BENCH)/peers
	for peer in $(BENCH)/peers/*.c; do \
		$(COMPILE) $(POSIX) -w -Itests/bench -c $$peer -o $${peer%.c}.o || exit; done
	$(AR) rcs $@ $(BENCH)/peers/*.o

$(BENCH)/default $(BENCH)/plain: $(BENCH_SOURCES) $(BENCH)/peers.a $(SOURCES) $(PRIVATE_HEADERS) $(HEADERS)
	$(COMPILE) $(POSIX) $(if $(filter plain,$(@F)),-DFLAGTEXT_NO_SIMD) $(LDFLAGS) $(filter-out %.h,$^) -o $@

bench: $(BENCH)/default $(BENCH)/plain
	@echo '== The default build' && $(BENCH)/default $(PARTS)
	@echo && echo '== With -DFLAGTEXT_NO_SIMD' && $(BENCH)/plain $(PARTS)
