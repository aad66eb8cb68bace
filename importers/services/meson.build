importers_sources += files(
  'movements.cpp',
  'row_senses.cpp',
  'service.cpp',
  'service_reader.cpp',
  'service_table.cpp',
  'type_words.cpp',
)

importers_sources += custom_target(
  input: [
    'words/bank.txt',
    'words/broker.txt',
    'words/columns.txt',
    'words/wallet.txt',
  ],
  output: 'service_word_files.cpp',
  command: [embed, 'ledgerveil::importers::services::word_files', '@INPUT@'],
)

importers_sources += custom_target(
  input: [
    'layouts/any-broker.txt',
    'layouts/any-wallet.txt',
    'layouts/binance.txt',
    'layouts/bitvavo.txt',
    'layouts/cash-app.txt',
    'layouts/coinbase.txt',
    'layouts/crypto-com.txt',
    'layouts/degiro.txt',
    'layouts/etsy.txt',
    'layouts/fidelity.txt',
    'layouts/interactive-brokers.txt',
    'layouts/kraken.txt',
    'layouts/paypal.txt',
    'layouts/revolut-old.txt',
    'layouts/revolut.txt',
    'layouts/robinhood.txt',
    'layouts/schwab.txt',
    'layouts/shopify.txt',
    'layouts/square.txt',
    'layouts/stripe-payments.txt',
    'layouts/stripe.txt',
    'layouts/sumup.txt',
    'layouts/trading-212.txt',
    'layouts/vanguard.txt',
    'layouts/venmo.txt',
    'layouts/wise-history.txt',
    'layouts/wise-statement.txt',
  ],
  output: 'service_layout_files.cpp',
  command: [embed, 'ledgerveil::importers::services::layout_files', '@INPUT@'],
)
