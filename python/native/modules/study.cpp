#include <memory>

#include "block/batches.h"
#include "block/calls.h"
#include "block/stopwatch.h"
#include "clock.h"
#include "pinch/hazmat/aes.h"
#include "support/module.h"

namespace pinch
{
namespace
{

using CipherName = Text<"cipher">;
using Factor = Int<"m", unsigned, 0, 255>;
using Data = Bytes<"data">;
using Count = Int<"blocks", size_t, 1>;

void require_among(const NameList &names, const char *what, const char *name)
{
    if (PySequence_Contains(names.ptr(), nb::str(name).ptr()) != 1) {
        fail(PINCH_ERR_ARGUMENT, "%s must be one of %R, got '%.40s'", what, names.ptr(), name);
    }
}

NameList ciphers()
{
    return listed(pinch_study_cipher_name);
}

template <auto NameAt> NameList of_cipher(CipherName cipher)
{
    require_among(ciphers(), "cipher", cipher.text);
    return listed([&](size_t i) { return NameAt(cipher.text, i); });
}

constexpr auto techniques = of_cipher<pinch_study_technique_name>;
constexpr auto table_forms = of_cipher<pinch_study_tables_name>;

size_t tables_len(CipherName cipher, Text<"form"> form, Factor m)
{
    require_among(table_forms(cipher), "form", form.text);
    return pinch_study_tables_len(cipher.text, form.text, m);
}

struct alignas(64) CacheLine {
    uint8_t bytes[64];
};

/** A call works on a copy of `study`, so that another thread may set the key meanwhile. */
struct Study {
    Wiped<pinch_study> study;
    std::shared_ptr<CacheLine[]> tables;
};

/** The parameter `technique=None`, which may go by position. */
struct Technique {
    static constexpr auto hint = nb::detail::const_name("str");

    static auto arg()
    {
        return nb::arg("technique") = nb::none();
    }

    explicit Technique(nb::handle object)
        : text(object.is_none() ? nullptr : text_of(object, "technique"))
    {
    }

    const char *text;
};

void init(Study *self, CipherName cipher, Technique technique)
{
    const NameList known = techniques(cipher);
    if (technique.text != nullptr) {
        require_among(known, "technique", technique.text);
    }
    Study made;
    const pinch_status status = pinch_study_init(&made.study.value, cipher.text, technique.text);
    if (status == PINCH_ERR_UNAVAILABLE) {
        fail(status, "this CPU, or a cap, rules out %s", technique.text);
    }
    check(status);
    new (self) Study(made);
}

Study with_tables(CipherName cipher, Text<"form"> form, Factor m)
{
    const size_t len = tables_len(cipher, form, m);
    if (len == 0) {
        fail(PINCH_ERR_ARGUMENT, "%s has no %s at m = %u", cipher.text, form.text, unsigned{m});
    }
    Study made;
    made.tables.reset(new CacheLine[len / sizeof(CacheLine) + 1]);
    check(run_long([&] {
        return pinch_study_init_tables(&made.study.value, cipher.text, form.text, m,
                                       made.tables.get(), len);
    }));
    return made;
}

void set_key(Study &self, Bytes<"key"> key)
{
    Wiped<uint8_t[PINCH_AES256_KEY_LEN]> raw;
    key.copy_to(raw.value, self.study.value.key_len);
    pinch_study_set_key_vartime(&self.study.value, raw.value);
}

template <auto Call> Written bare(const Study &self, Data data, Out out)
{
    const Wiped<pinch_study> study = self.study;
    return on_blocks(study.value.block_len, data, out, std::bind_front(Call, &study.value));
}

template <auto Call, Name iv_name>
Written mode(const Study &self, Data data, Bytes<iv_name> iv, Out out)
{
    const Wiped<pinch_study> study = self.study;
    return in_mode(study.value.block_len, data, iv, out, std::bind_front(Call, &study.value));
}

Written encrypt_each(const Study &self, Data data, Bytes<"keys"> keys, Out out)
{
    const Wiped<pinch_study> study = self.study;
    return on_each(study.value.block_len, study.value.key_len, data, keys, out,
                   std::bind_front(pinch_study_encrypt_each_vartime, &study.value));
}

template <auto Call, Name ivs_name>
BytesList mode_many(const Study &self, Each<"data"> data, Each<ivs_name> ivs, Each<"keys"> keys)
{
    const Wiped<pinch_study> study = self.study;
    return run_cipher_jobs(study.value.block_len, study.value.key_len, data, ivs, keys,
                           std::bind_front(Call, &study.value));
}

bool packs(const Study &self)
{
    uint8_t block[PINCH_BLOCK_MAX_LEN] = {0};
    return pinch_study_repack(&self.study.value, block, block, 1) != 0;
}

Written repack(const Study &self, Data data, Out out)
{
    if (!packs(self)) {
        fail(PINCH_ERR_ARGUMENT, "this technique does no packing");
    }
    const Wiped<pinch_study> study = self.study;
    return on_blocks(study.value.block_len, data, out,
                     std::bind_front(pinch_study_repack, &study.value));
}

const char *picked(const Study &self, Int<"keys", size_t, 1> keys, Count blocks,
                   Flag<"serial"> serial)
{
    return pinch_study_picked(&self.study.value, keys, blocks, serial.set ? 1 : 0);
}

double time(const Study &self, Text<"work"> work, OptionalInt<Int<"keys", size_t, 1>, 1> keys,
            OptionalInt<Count, 1> blocks, OptionalInt<Int<"samples", size_t, 1, 1000>, 7> samples)
{
    Wiped<pinch_study> study = self.study;
    return time_study(&study.value, work.text, keys, blocks, samples);
}

void define_study(nb::module_ &m)
{
    auto type = define_class<Study>(m, "Study", "A cipher, a technique and a key, at first zero.");
    type.def("__init__", init, CipherName::arg(), Technique::arg(),
             "With a constant-time technique, or None for dispatch. Raises UnavailableError.");
    type.def_static("with_tables", with_tables, CipherName::arg(), nb::arg("form"), Factor::arg(),
                    "With variable-time tables of its own, whose look-ups cover `m` cells each.");
    type.def_prop_ro(
        "block_len", [](const Study &self) { return self.study.value.block_len; },
        "The bytes in a block.");
    type.def_prop_ro(
        "key_len", [](const Study &self) { return self.study.value.key_len; },
        "The bytes in a raw key.");
    type.def_prop_ro("packs", packs, "Whether the technique packs blocks into a form of its own.");
    define(type, "set_key_vartime", set_key, "Prepares `key` for the calls on one key.");
    define(type, "encrypt_vartime", bare<pinch_study_encrypt_vartime>, "As BlockCipher.encrypt.");
    define(type, "decrypt_vartime", bare<pinch_study_decrypt_vartime>, "As BlockCipher.decrypt.");
    define(type, "ctr_xor_vartime", mode<pinch_study_ctr_xor_vartime, "counter">,
           "As BlockCipher.ctr_xor.");
    define(type, "cbc_encrypt_vartime", mode<pinch_study_cbc_encrypt_vartime, "iv">,
           "As BlockCipher.cbc_encrypt.");
    define(type, "encrypt_each_vartime", encrypt_each, "As BlockCipher.encrypt_each.");
    define(type, "ctr_many_vartime", mode_many<pinch_study_ctr_many_vartime, "counters">,
           "As BlockCipher.ctr_many.");
    define(type, "cbc_encrypt_many_vartime", mode_many<pinch_study_cbc_encrypt_many_vartime, "ivs">,
           "As BlockCipher.cbc_encrypt_many.");
    define(type, "repack", repack,
           "Packs and unpacks with no rounds between, and so gives `data`.");
    define(type, "picked", picked,
           "The technique to which dispatch gives most of `keys` times `blocks` blocks.");
    define(
        type, "time", time,
        "The least time, in CLOCK_UNIT, of `work` on `keys` messages of `blocks` blocks.\n\n"
        "`work` names a method, less `_vartime`, which a native loop calls on data of its own.\n"
        "A batch takes all the messages at once, and the others one by one. `encrypt`, `decrypt`\n"
        "and `repack` use one prepared key; the others include each message's key schedule.");
}

const Module study("study", "pinch.research.study", [](nb::module_ &m) {
    m.attr("CLOCK_UNIT") = PINCH_CLOCK_UNIT;
    define(m, "ciphers", ciphers, "The names of the block ciphers.");
    define(m, "techniques", techniques,
           "A cipher's constant-time techniques in this build, whether or not this CPU has them.");
    define(m, "table_forms", table_forms, "A cipher's forms of table.");
    define(m, "tables_len", tables_len,
           "The bytes of table for both directions, or 0 if the form has no such `m`.");
    define_study(m);
});

} // namespace
} // namespace pinch
