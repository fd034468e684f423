export const STARTER = `# yaml-language-server: $schema=countersign.schema.json
# Preview with \`countersign apply --dry-run\`. \${NAME} is read from the environment.

agents:
  support:
    name: Support
    instructions: |
      You help the customers of our shop. Be brief and friendly.
      Look an order up before you say anything about it.
    tools: [lookup_order]

# A tool that calls your own API, and a scenario that says when to use it:
#
# tools:
#   refund_order:
#     type: http
#     description: Refunds all or part of an order.
#     parameters:
#       - { name: order_id, required: true }
#       - { name: amount, type: number, required: true }
#     http:
#       method: POST
#       url: https://shop.example/orders/{{ order_id }}/refunds
#       auth:
#         type: bearer
#         token: \${SHOP_TOKEN}
#       body:
#         amount: '{{ amount }}'
#         email: '{{ context.ticket.customer_email }}'
#     policy:
#       require_approval: true
#
# scenarios:
#   refund:
#     agent: support
#     title: Refund an order
#     description: The customer wants money back.
#     instructions: Find the order with @lookup_order, then call @refund_order.
#
# knowledge:
#   - folder: help
`;
