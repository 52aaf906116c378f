/* Runs an ELF file on one of simavr's chips, and prints what it sends on its first UART. Stops
 * after the line "done" or "failed", or after a simulated minute. */
#include <stdio.h>
#include <string.h>

#include <simavr/avr_uart.h>
#include <simavr/sim_avr.h>
#include <simavr/sim_elf.h>
#include <simavr/sim_io.h>

enum { HERTZ = 16000000, MOST_SECONDS = 60 };

static char sent[4096];
static size_t sent_len;
static int finished;

static void receive(avr_irq_t *irq, uint32_t byte, void *context)
{
    (void)irq, (void)context;
    sent[sent_len++] = (char)byte;
    finished = sent_len + 1 == sizeof sent || strstr(sent, "done\r\n") != NULL ||
               strstr(sent, "failed\r\n") != NULL;
}

int main(int argc, char **argv)
{
    static elf_firmware_t firmware;
    avr_t *avr = argc == 3 ? avr_make_mcu_by_name(argv[1]) : NULL;
    if (avr == NULL || elf_read_firmware(argv[2], &firmware) != 0) {
        puts("usage: simavr_serial CHIP FILE.elf");
        return 2;
    }
    avr_init(avr);
    avr_load_firmware(avr, &firmware);
    avr->frequency = HERTZ;
    uint32_t flags = 0; /* no echo, and no sleeping while the program polls */
    avr_ioctl(avr, AVR_IOCTL_UART_SET_FLAGS('0'), &flags);
    avr_irq_register_notify(avr_io_getirq(avr, AVR_IOCTL_UART_GETIRQ('0'), UART_IRQ_OUTPUT),
                            receive, NULL);

    int state = cpu_Running;
    while (!finished && state != cpu_Done && state != cpu_Crashed &&
           avr->cycle < (avr_cycle_count_t)HERTZ * MOST_SECONDS) {
        state = avr_run(avr);
    }
    return fputs(sent, stdout) == EOF;
}
